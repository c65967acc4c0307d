import { defineFeature, need } from '@sumwright/core';
import { matchCounts, queryStems, thresholdOption } from './match-counts.js';

export const queryWords = defineFeature({
  name: 'query-words',
  description: 'How many content words of the query a sentence holds.',
  unit: 'sentence',
  options: { threshold: thresholdOption },
  uses: ['query'],
  needs: { llr: need.weighter('llr', { unit: 'stem' }) },
  extract: ({ analysis, query, options, needs }) =>
    matchCounts(analysis, queryStems(analysis, query), needs.llr.values, options.threshold),
});
