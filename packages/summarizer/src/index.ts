export { isSumwrightError, SumwrightError } from '@sumwright/core';
export type {
  Cluster,
  Document,
  DocumentInput,
  Keyword,
  Keywords,
  Limits,
  Notice,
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
export { needsReferences } from './engine/engine.js';
export type { Pipeline } from './setup/pipeline.js';
export type { PluginSource } from './setup/plugins.js';
export {
  DEFAULT_TOP,
  DEFAULT_WORDS,
  type KeywordOptions,
  keywordOptionsSchema,
  type SummaryOptions,
  summaryOptionsSchema,
} from './api/requests.js';
export { type HasSource, type SeenInput, toSeenSources } from './input/seen.js';
export { DEFAULT_RECIPE, type RecipeOptions } from './setup/setup.js';
export { type StagePlan, stagesOf } from './setup/stages.js';
export { recordOf } from './setup/stage-record.js';
export type { AnalyzedCluster, ClusterEntry, Input, Summarizer } from './api/summarizer.js';
