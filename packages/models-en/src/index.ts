import { definePlugin } from '@sumwright/core';
import { background } from './background.js';
import { globalScores } from './global-scores.js';
import { shippedModel } from './shipped-model.js';
import { syntaxResources } from './syntax.js';

export type { PackedBackground, PackedCounts } from './background.js';
export { dataPath } from './data-files.js';
export type { PackedGlobalScores, PackedTermModels } from './global-scores.js';

export default definePlugin({
  name: '@sumwright/models-en',
  components: [
    // One a line.
    shippedModel,
    background,
    ...syntaxResources,
    globalScores,
  ],
});
