export { type Alphabet, alphabetFor } from './rouge/alphabets.js';
export type { RougeOptions } from './rouge/options.js';
export type { Overlap, RougeScore } from './rouge/overlap.js';
export { createRouge, rouge } from './rouge/scorer.js';
export type { PreparedReferences, RougeScorer, RougeScores } from './rouge/scorer.js';
export { rougeStem } from './rouge/stem.js';
export { createTermReader, isRougeStopWord } from './rouge/terms.js';
export type { TermOptions, TermReader } from './rouge/terms.js';
