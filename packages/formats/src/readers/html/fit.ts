/** The steps of the page reader, for the tool that fits its model. They are not a stable API. */
export { type About, aboutOf } from './about.js';
export { cuesOf, type CueWeights } from './article/cues.js';
export { applyModel, type ArticleModel, type Tree } from './article/model.js';
export { type Box, type Outline, outlineOf } from './article/outline.js';
export { blocksOf, type PageBlock } from './blocks.js';
export { decodePage } from './decode-page.js';
export type { Element } from './element.js';
export { treeOf } from './tree.js';
