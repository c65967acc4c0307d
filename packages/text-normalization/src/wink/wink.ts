import { defineNormalizer } from '@sumwright/core';
import { analyze } from '../analyze.js';

export const wink = defineNormalizer({
  name: 'wink',
  description: 'English tokens, tags and dates from wink-nlp, SMART stop words and Porter stems.',
  version: '1',
  english: true,
  load: () => import('./english.js'),
  normalize: ({ loaded, ...job }) => analyze(job, loaded.english),
});
