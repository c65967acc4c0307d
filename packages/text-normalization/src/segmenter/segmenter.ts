import { defineNormalizer } from '@sumwright/core';
import { analyze } from '../analyze.js';

export const segmenter = defineNormalizer({
  name: 'segmenter',
  description: 'Words of any language from Intl.Segmenter, with its stop words and stems; no tags.',
  version: '1',
  load: () => import('./languages.js'),
  normalize: ({ loaded, ...job }) => analyze(job, loaded.languageOf(job.language)),
});
