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

export { builtInPlugins } from './built-in.js';
export {
  createSummarizer,
  keywords,
  summarize,
  type SummarizerOptions,
} from './create-summarizer.js';
export { needsReferences } from './engine.js';
export type { Pipeline } from './pipeline.js';
export type { PluginSource } from './plugins.js';
export {
  DEFAULT_TOP,
  DEFAULT_WORDS,
  type KeywordOptions,
  keywordOptionsSchema,
  type SummaryOptions,
  summaryOptionsSchema,
} from './requests.js';
export { type HasSource, type SeenInput, toSeenSources } from './seen.js';
export { DEFAULT_RECIPE, type RecipeOptions } from './setup.js';
export { recordOf } from './stage-record.js';
export type { AnalyzedCluster, ClusterEntry, Input, Summarizer } from './summarizer.js';
