import { definePlugin } from '@sumwright/core';
import { connectives } from './ogi/connectives.js';
import { cueNgrams } from './ogi/cue-ngrams.js';
import { expansionWords } from './ogi/expansion-words.js';
import { position } from './ogi/position.js';
import { queryWords } from './ogi/query-words.js';
import { questionKind } from './ogi/question-kind.js';
import { salience } from './ogi/salience.js';
import { context } from './regsum/context.js';
import { dictionaries } from './regsum/dictionaries.js';
import { ngramComponents } from './ngram/index.js';
import { frequency } from './regsum/frequency.js';
import { globalRanks } from './regsum/global-ranks.js';
import { klsum } from './regsum/klsum.js';
import { locations } from './regsum/locations.js';
import { unigrams } from './regsum/unigrams.js';
import { wordType } from './regsum/word-type.js';

export type { NgramPriors } from './ngram/evidence/priors-table.js';

export default definePlugin({
  name: '@sumwright/features',
  components: [
    // OGI.
    salience,
    position,
    queryWords,
    expansionWords,
    questionKind,
    cueNgrams,
    connectives,
    ...ngramComponents,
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
