import { defineNormalizer } from '@sumwright/core';

export const wink = defineNormalizer({
  name: 'wink',
  description: 'English tokens, tags and dates from wink-nlp, SMART stop words and Porter stems.',
  version: '1',
  english: true,
  load: () => import('./analyze.js'),
  normalize: ({ loaded, ...job }) => loaded.analyze(job),
});
