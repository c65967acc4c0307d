/** The plugin API: docs/api.md describes every name. The engine is under `/runtime`. */
export * as z from './schema.js';
export type * from './runtime.js';

export {
  defineAnnotator,
  defineFeature,
  defineFilter,
  defineLearner,
  defineMeasure,
  defineMetric,
  defineNormalizer,
  defineOrderer,
  defineReader,
  defineRenderer,
  defineResource,
  defineSelector,
  defineTarget,
  defineTrimmer,
  defineWeighter,
} from './components/define.js';
export { need, refSchema } from './components/needs.js';
export { definePlugin } from './components/plugin.js';

export { EntityType, positionOf, Tag, WordClass } from './analysis/analysis.js';
export { AnalysisBuilder } from './analysis/analysis-builder.js';
export { convert, weightsAs } from './analysis/conversion.js';
export { countsIn, project } from './analysis/projection.js';
export { listAt, stemIndexOf } from './analysis/stem-index.js';
export { documentCounts, unitsOf } from './analysis/units.js';
export { countWords } from './analysis/word-count.js';
export { denseValues } from './models/table.js';
export { Budget } from './selection/budget.js';
export { Candidate } from './selection/candidate.js';

export { needAnswers } from './contracts/answers.js';
export { needAssociations } from './contracts/associations.js';
export { needBackground } from './contracts/background.js';
export { needGlobalScores } from './contracts/global-scores.js';
export { needNovelty } from './contracts/novelty.js';
export { needQuotations, needReadability, Standing } from './contracts/readability.js';
export { needRelations, Relation } from './contracts/relations.js';
export { needStories } from './contracts/stories.js';
export { needEntities, needParse } from './contracts/syntax.js';
export { needVectors } from './contracts/vectors.js';

export { Run } from './components/run.js';
export { Runtime } from './components/runtime.js';
export { encodeModel } from './models/model.js';
export { readModel } from './models/read-model.js';
export { resolveRecipe } from './recipes/resolve.js';
export { isSumwrightError, SumwrightError } from './errors.js';
