import { definePlugin } from '@sumwright/core';
import { seenBigrams } from './bigram-overlap.js';
import { coverage } from './coverage/index.js';
import { firstSentences } from './first-sentences.js';
import { greedy } from './greedy.js';
import { kl } from './kl.js';
import { latestLead } from './latest-lead.js';
import { tokens } from './measures/tokens.js';
import { narrative } from './orderers/narrative.js';
import { source } from './orderers/source.js';
import { overlap } from './overlap.js';
import { random } from './random.js';

export default definePlugin({
  name: '@sumwright/selectors',
  components: [
    // Selectors.
    coverage,
    greedy,
    kl,
    overlap,
    seenBigrams,
    random,
    latestLead,
    firstSentences,
    // Orderers.
    narrative,
    source,
    // Measures.
    tokens,
  ],
});
