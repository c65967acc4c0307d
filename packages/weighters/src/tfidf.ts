import { defineWeighter } from '@sumwright/core';
import { termNeeds, termOptions, weighTerms } from './term-counts.js';

/** The cluster counts as one more article, so that a word unseen in the background has a weight. */
export const tfidf = defineWeighter({
  name: 'tfidf',
  description: "A word's count here, times the log of how rare it is among news articles.",
  options: termOptions,
  unit: ({ unit }) => unit,
  needs: termNeeds,
  weigh(context) {
    const { documents } = context.needs.background;
    return weighTerms(
      context,
      (count, _total, _usual, holders) => count * Math.log((documents + 1) / (holders + 1)),
    );
  },
});
