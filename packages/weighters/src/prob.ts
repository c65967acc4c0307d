import { defineWeighter } from '@sumwright/core';

/** Luhn's word frequency as a probability (Hong and Nenkova 2014, section 4.1). */
export const prob = defineWeighter({
  name: 'prob',
  description: 'Share of the tokens that are this word.',
  unit: 'word',
  weigh: ({ units }) =>
    new Float64Array(units.counts).map((count) => count / (units.ids.length || 1)),
});
