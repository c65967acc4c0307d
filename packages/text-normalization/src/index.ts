import { definePlugin } from '@sumwright/core';
import { wink } from './wink/wink.js';

export const textNormalization = definePlugin({
  name: '@sumwright/text-normalization',
  components: [wink],
});
