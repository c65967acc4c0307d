import { defineFeature, need, type Units, unitsOf, weightsAs, z } from '@sumwright/core';
import { rankingColumns } from './ranking-columns.js';

/** The features of Table 1 in Fisher and Roark 2008 that rest on counts: all but position. */
export const salience = defineFeature({
  name: 'salience',
  description: "A sentence's centrality, and the tf.idf, log-likelihood and log-odds of its words.",
  unit: 'sentence',
  options: {
    terms: z.enum(['word', 'stem']).default('stem'),
    skew: z.number().min(0).default(0).describe('What the query adds to the counts of its words.'),
    neighbours: true,
  },
  adjustable: ['skew'],
  needs: ({ terms: unit, skew }) => ({
    tfidf: need.weighter('tfidf', { unit, skew }),
    llr: need.weighter('llr', { unit, skew }),
    logOdds: need.weighter('log-odds', { unit, skew }),
    centrality: need.weighter('centrality', { skew }),
  }),
  extract({ analysis, options, needs }) {
    const terms = unitsOf(analysis, options.terms);
    const [tfidf, llr, logOdds] = [needs.tfidf, needs.llr, needs.logOdds].map(({ values }) =>
      aggregate(terms, values),
    );
    const columns = {
      'tfidf-mean': tfidf.means,
      'tfidf-sum': tfidf.sums,
      'llr-mean': llr.means,
      'llr-sum': llr.sums,
      'llr-top-3': llr.topThrees,
      'log-odds-mean': logOdds.means,
      'log-odds-sum': logOdds.sums,
      'log-odds-top-3': logOdds.topThrees,
      centrality: weightsAs(analysis, needs.centrality, 'sentence'),
    };
    return rankingColumns(analysis, columns, options.neighbours);
  },
});

/** Over the distinct content words of each sentence. */
function aggregate({ offsets, ids, content }: Units, weights: Float64Array) {
  const count = offsets.length - 1;
  const [means, sums, topThrees] = [0, 0, 0].map(() => new Float32Array(count));
  const lastHolder = new Int32Array(weights.length).fill(-1);
  for (let sentence = 0; sentence < count; sentence++) {
    let [sum, size, first, second, third] = [0, 0, 0, 0, 0];
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      const term = ids[at];
      if (!content[term] || lastHolder[term] === sentence) continue;
      lastHolder[term] = sentence;
      const weight = weights[term];
      sum += weight;
      size++;
      third = Math.max(third, Math.min(second, weight));
      second = Math.max(second, Math.min(first, weight));
      first = Math.max(first, weight);
    }
    means[sentence] = sum / (size || 1);
    sums[sentence] = sum;
    topThrees[sentence] = first + second + third;
  }
  return { means, sums, topThrees };
}
