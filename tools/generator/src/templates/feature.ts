import { defineFeature, documentCounts } from '@sumwright/core';

export const sample = defineFeature({
  name: 'sample',
  description: 'The share of the documents in which a word occurs.',
  unit: 'word',
  extract: ({ analysis, units }) => ({
    share: Float32Array.from(
      documentCounts(analysis, units),
      (count) => count / analysis.documents.length,
    ),
  }),
});
