import { defineWeighter, documentCounts } from '@sumwright/core';

export const sample = defineWeighter({
  name: 'sample',
  description: 'In how many documents a word occurs.',
  unit: 'word',
  weigh: ({ analysis, units }) => documentCounts(analysis, units),
});
