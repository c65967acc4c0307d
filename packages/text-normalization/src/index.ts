import { definePlugin } from '@sumwright/core';
import { duplicates } from './filters/duplicates.js';
import { length } from './filters/length.js';
import { pronouns } from './filters/pronouns.js';
import { quotations } from './filters/quotations.js';
import { parentheticals } from './trimmers/parentheticals.js';
import { languageDetector } from './detection/language-detector.js';
import { segmenter } from './segmenter/segmenter.js';
import { wink } from './wink/wink.js';

export const textNormalization = definePlugin({
  name: '@sumwright/text-normalization',
  components: [
    // Normalizers.
    wink,
    segmenter,
    languageDetector,
    // Filters.
    length,
    duplicates,
    quotations,
    pronouns,
    // Trimmers.
    parentheticals,
  ],
});
