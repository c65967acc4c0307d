/** All of core: the plugin API, and the engine that Sumwright's own packages are built on. */
export * as z from './schema.js';

export * from './errors.js';
export * from './results.js';
export * from './validation.js';

export * from './input/chronology.js';
export * from './input/cluster.js';
export * from './input/document.js';
export * from './input/limits.js';
export * from './input/to-cluster.js';
export * from './input/to-documents.js';
export * from './input/unreadable.js';

export * from './analysis/analysis.js';
export { tagsFor } from './analysis/late-tags.js';
export * from './analysis/analysis-builder.js';
export * from './analysis/conversion.js';
export * from './analysis/int-list.js';
export * from './analysis/pair-index.js';
export * from './analysis/part.js';
export * from './analysis/projection.js';
export * from './analysis/ranking.js';
export * from './analysis/stem-index.js';
export * from './analysis/units.js';
export * from './analysis/word-count.js';

export * from './selection/budget.js';
export * from './selection/candidate.js';
export * from './selection/excerpt.js';
export * from './selection/score.js';

export * from './components/component.js';
export * from './components/define.js';
export * from './components/graph.js';
export * from './components/kinds.js';
export * from './components/needs.js';
export * from './components/node.js';
export * from './components/options.js';
export * from './components/plugin.js';
export * from './components/registry.js';
export * from './components/run.js';
export * from './components/runtime.js';
export * from './components/training.js';

export * from './contracts/answers.js';
export * from './contracts/associations.js';
export * from './contracts/background.js';
export * from './contracts/global-scores.js';
export * from './contracts/language.js';
export * from './contracts/lexicon.js';
export * from './contracts/novelty.js';
export * from './contracts/readability.js';
export * from './contracts/relations.js';
export * from './contracts/stories.js';
export * from './contracts/syntax.js';
export * from './contracts/vectors.js';

export * from './models/model.js';
export * from './models/pack.js';
export * from './models/read-model.js';
export * from './models/string-index.js';
export * from './models/table.js';

export * from './platform/base64.js';
export * from './platform/files.js';
export * from './platform/version.js';

export type { Edit } from './recipes/merge.js';
export * from './recipes/recipe.js';
export * from './recipes/resolve.js';
export * from './recipes/settings.js';
