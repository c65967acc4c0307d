import { defineWeighter, need } from '@sumwright/core';

export const oracle = defineWeighter({
  name: 'oracle',
  description: 'The share of the references that hold an n-gram: what a perfect model would say.',
  unit: 'ngram',
  needs: { target: need.target('reference-share') },
  weigh: ({ needs }) => needs.target.values,
});
