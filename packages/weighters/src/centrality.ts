import { defineWeighter, documentCounts, type PairIndex, unitsOf, z } from '@sumwright/core';
import { skewedNeed, termOptions } from './term-counts.js';

/** Feature 10 of Table 1 in Fisher and Roark 2008, which gives no formula for it. */
export const centrality = defineWeighter({
  name: 'centrality',
  description: "How many other documents share a sentence's bigrams, for its length.",
  unit: 'sentence',
  options: {
    padding: z
      .number()
      .positive()
      .default(10)
      .describe('Words added to each length, so that a stock phrase alone is not central.'),
    skew: termOptions.skew,
  },
  needs: ({ skew }) => ({ skewed: skewedNeed({ unit: 'stem', skew }) }),
  weigh({ analysis, units, options, needs }) {
    const ngrams = unitsOf(analysis, 'ngram');
    const { offsets, ids, content, counts } = ngrams;
    const { left, right } = ngrams.pairs as PairIndex;
    const holders = documentCounts(analysis, ngrams);
    const firstPair = analysis.stems.text.length;
    const [skewed = counts] = needs.skewed;
    // Skewing makes a word so many times as frequent, and with it the bigrams that it is in.
    const growth = (stem: number) => skewed[stem] / counts[stem] - 1;
    return new Float64Array(units.count).map((_, sentence) => {
      let shared = 0;
      let length = options.padding;
      for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
        const pair = ids[at] - firstPair;
        if (pair < 0) length++;
        else if (content[ids[at]]) {
          shared += holders[ids[at]] * (1 + growth(left[pair]) + growth(right[pair])) - 1;
        }
      }
      return shared / length;
    });
  },
});
