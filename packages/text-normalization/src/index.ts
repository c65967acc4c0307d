import { definePlugin } from '@sumwright/core';
import { languageDetector } from './detection/language-detector.js';
import { segmenter } from './segmenter/segmenter.js';
import { wink } from './wink/wink.js';

export default definePlugin({
  name: '@sumwright/text-normalization',
  components: [wink, segmenter, languageDetector],
});
