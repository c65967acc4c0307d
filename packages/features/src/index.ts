import { definePlugin } from '@sumwright/core';
import { context } from './regsum/context.js';
import { dictionaries } from './regsum/dictionaries.js';
import { frequency } from './regsum/frequency.js';
import { globalRanks } from './regsum/global-ranks.js';
import { klsum } from './regsum/klsum.js';
import { locations } from './regsum/locations.js';
import { unigrams } from './regsum/unigrams.js';
import { wordType } from './regsum/word-type.js';

export default definePlugin({
  name: '@sumwright/features',
  components: [
    // REGSUM.
    frequency,
    locations,
    wordType,
    klsum,
    globalRanks,
    unigrams,
    dictionaries,
    context,
  ],
});
