import { defineWeighter } from '@sumwright/core';
import { termNeeds, termOptions, weighTerms } from './term-counts.js';

/** Haldane and Anscombe's half in each cell keeps the odds finite. */
const logOddsOf = (count: number, total: number) => Math.log((count + 0.5) / (total - count + 0.5));

export const logOdds = defineWeighter({
  name: 'log-odds',
  description: "Log of the ratio of a word's odds here to its odds in news at large.",
  options: termOptions,
  unit: ({ unit }) => unit,
  needs: termNeeds,
  weigh(context) {
    const { tokens } = context.needs.background;
    return weighTerms(
      context,
      (count, total, usual) => logOddsOf(count, total) - logOddsOf(usual, tokens),
    );
  },
});
