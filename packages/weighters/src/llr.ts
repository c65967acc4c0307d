import { defineWeighter } from '@sumwright/core';
import { logLikelihoodRatio } from '@sumwright/numerics';
import { termNeeds, termOptions, weighTerms } from './term-counts.js';

/** Lin and Hovy's topic signatures (Hong and Nenkova 2014, section 4.2). */
export const llr = defineWeighter({
  name: 'llr',
  description: 'Log-likelihood ratio of a word here against news at large; 0 if it is rarer here.',
  options: termOptions,
  unit: ({ unit }) => unit,
  needs: termNeeds,
  weigh(context) {
    const { tokens } = context.needs.background;
    return weighTerms(context, (count, total, usual) =>
      count / total > usual / tokens
        ? logLikelihoodRatio(count, total - count, usual, tokens - usual)
        : 0,
    );
  },
});
