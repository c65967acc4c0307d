import { defineResource } from '@sumwright/core';
import { readPack } from '../data-files.js';
import { lexiconOf, type PackedLexicon } from './lexicon.js';

/** Its terms are stems. Categories 2n and 2n + 1 are opposites. */
export const contrasts = defineResource({
  name: 'contrasts',
  description: 'Words for opposite states, such as open and closed.',
  english: true,
  load: async () => lexiconOf(await readPack<PackedLexicon>('contrasts.pack')),
});
