import { definePlugin } from '@sumwright/core';
import { duplicates } from './filters/duplicates.js';
import { length } from './filters/length.js';
import { wink } from './wink/wink.js';

export const textNormalization = definePlugin({
  name: '@sumwright/text-normalization',
  components: [
    // Normalizers.
    wink,
    // Filters.
    length,
    duplicates,
  ],
});
