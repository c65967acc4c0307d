import { defineNormalizer } from '@sumwright/core';
import { abbreviations, withAbbreviations } from '../added-abbreviations.js';
import { analyze } from '../analyze.js';

export const segmenter = defineNormalizer({
  name: 'segmenter',
  description: 'Words of any language from Intl.Segmenter, with its stop words and stems; no tags.',
  version: '2',
  options: { abbreviations },
  load: () => import('./languages.js'),
  normalize: ({ loaded, options, ...job }) =>
    analyze(job, withAbbreviations(loaded.languageOf(job.language), options.abbreviations)),
});
