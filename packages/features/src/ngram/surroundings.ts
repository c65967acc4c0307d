import {
  type Analysis,
  defineFeature,
  needQuotations,
  needReadability,
  unitsOf,
} from '@sumwright/core';
import { needCensus } from './evidence/census.js';
import { needCentrality } from './evidence/centrality.js';
import { needPostings } from './evidence/postings.js';

export const ngramSurroundings = defineFeature({
  name: 'ngram-surroundings',
  description: 'How central the sentences and the words around an n-gram are, and if it is quoted.',
  unit: 'ngram',
  needs: {
    census: needCensus(),
    postings: needPostings(),
    centrality: needCentrality(),
    quotations: needQuotations(),
    readability: needReadability(),
  },
  extract({ analysis, needs: { census, postings, centrality, quotations, readability } }) {
    const central = postings.over(centrality.central);
    const leadLike = postings.over(centrality.leadLike);
    const echoed = postings.over(centrality.echoed);
    const { content } = unitsOf(analysis, 'ngram');
    const salience = census.counts.map((count, id) =>
      content[id]
        ? Math.sqrt((count * 1000) / census.words) * (census.holders[id] / census.documents)
        : 0,
    );
    const around = postings.over(neighbourhood(analysis, salience), postings.occurrence);
    const perDocument = (sums: Float32Array) => sums.map((sum) => sum / census.documents);
    return postings.columns({
      'central-mean': central.mean,
      'central-max': central.max,
      'central-sum': perDocument(central.sum),
      'lead-like-mean': leadLike.mean,
      'lead-like-sum': perDocument(leadLike.sum),
      'echoed-mean': echoed.mean,
      'echoed-max': echoed.max,
      'around-mean': around.mean,
      'around-max': around.max,
      quoted: postings.over(new Float32Array(quotations.quoted), postings.first).mean,
      standing: postings.over(new Float32Array(readability.standing)).mean,
      'sentence-words': postings.over(new Float32Array(analysis.sentences.words)).mean,
    });
  },
});

/** Occurrences on each side: stems and pairs alternate, so this is three words. */
const WINDOW = 6;

/** For each occurrence of an n-gram, the mean value of the n-grams around it in its sentence. */
export function neighbourhood(analysis: Analysis, values: Float32Array): Float32Array {
  const { offsets, ids } = unitsOf(analysis, 'ngram');
  const before = new Float64Array(ids.length + 1);
  for (let at = 0; at < ids.length; at++) before[at + 1] = before[at] + values[ids[at]];
  const means = new Float32Array(ids.length);
  for (let sentence = 0; sentence < offsets.length - 1; sentence++) {
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      const from = Math.max(at - WINDOW, offsets[sentence]);
      const to = Math.min(at + WINDOW + 1, offsets[sentence + 1]);
      means[at] = (before[to] - before[from] - values[ids[at]]) / Math.max(to - from - 1, 1);
    }
  }
  return means;
}
