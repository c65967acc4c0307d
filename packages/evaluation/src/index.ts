import { definePlugin } from '@sumwright/core';
import { rougeMetric } from './rouge/metric.js';
import { inAnyReference } from './targets/in-any-reference.js';
import { sentenceRouge } from './targets/sentence-rouge.js';
import { referenceShare } from './targets/reference-share.js';

export { type Alphabet, alphabetFor } from './rouge/alphabets.js';
export type { RougeOptions } from './rouge/options.js';
export type { Overlap, RougeScore } from './rouge/overlap.js';
export { createRouge, rouge } from './rouge/scorer.js';
export type { PreparedReferences, RougeScorer, RougeScores } from './rouge/scorer.js';
export { rougeStem } from './rouge/stem.js';
export { createTermReader, isRougeStopWord } from './rouge/terms.js';
export type { TermOptions, TermReader } from './rouge/terms.js';
export { cutToWords } from './rouge/limits.js';
export { goldSize, keywordPyramid, keywordScore, pyramidScore } from './keyword-scores.js';
export type { KeywordPyramid } from './keyword-scores.js';

export default definePlugin({
  name: '@sumwright/evaluation',
  components: [rougeMetric, inAnyReference, referenceShare, sentenceRouge],
});
