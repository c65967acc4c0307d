import { definePlugin } from '@sumwright/core';
import { background } from './background.js';
import { shippedModel } from './shipped-model.js';
import { syntaxResources } from './syntax.js';

export type { PackedBackground, PackedCounts } from './background.js';
export { dataPath } from './data-files.js';

export default definePlugin({
  name: '@sumwright/models-en',
  components: [
    // One a line.
    shippedModel,
    background,
    ...syntaxResources,
  ],
});
