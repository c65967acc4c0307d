import { defineNormalizer } from '@sumwright/core';
import { abbreviations, withAbbreviations } from '../added-abbreviations.js';
import { analyze } from '../analyze.js';

export const wink = defineNormalizer({
  name: 'wink',
  description: 'English tokens, tags and dates from wink-nlp, SMART stop words and Porter stems.',
  version: '2',
  options: { abbreviations },
  english: true,
  load: () => import('./english.js'),
  normalize: ({ loaded, options, ...job }) =>
    analyze(job, withAbbreviations(loaded.english, options.abbreviations)),
});
