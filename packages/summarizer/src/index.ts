export { isSumwrightError, SumwrightError } from '@sumwright/core';
export type {
  Cluster,
  Compression,
  Document,
  DocumentInput,
  Group,
  Keyword,
  Keywords,
  Limits,
  Notice,
  Passage,
  Summary,
  SummarySentence,
} from '@sumwright/core';

export { builtInPlugins } from './setup/built-in.js';
export {
  createSummarizer,
  keywords,
  summarize,
  type SummarizerOptions,
} from './api/create-summarizer.js';
export { compress } from './api/compress.js';
export { filesOf } from './api/files.js';
export { needsReferences } from './engine/engine.js';
export type { Pipeline } from './setup/pipeline.js';
export type { PluginSource } from './setup/plugins.js';
export {
  type CompressOptions,
  compressOptionsSchema,
  DEFAULT_TOP,
  DEFAULT_WORDS,
  GROUPINGS,
  type KeywordOptions,
  keywordOptionsSchema,
  type SummaryOptions,
  summaryOptionsSchema,
} from './api/requests.js';
export { type HasSource, type SeenInput, toSeenSources } from './input/seen.js';
export { DEFAULT_RECIPE, type RecipeOptions } from './setup/setup.js';
export { type StagePlan, stagesOf } from './setup/stages.js';
export { recordOf } from './setup/stage-record.js';
export type { AnalyzedCluster, Chunks, ClusterEntry, Input, Summarizer } from './api/summarizer.js';
export { asProse, blocksOf } from './compress/blocks.js';
