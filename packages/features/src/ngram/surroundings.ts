import {
  type Analysis,
  defineFeature,
  needQuotations,
  needReadability,
  unitsOf,
} from '@sumwright/core';
import { columnOptions, columnsOf, lazy } from './columns.js';
import { needCensus } from './evidence/census.js';
import { needCentrality } from './evidence/centrality.js';
import { needPostings } from './evidence/postings.js';

export const ngramSurroundings = defineFeature({
  name: 'ngram-surroundings',
  description: 'How central the sentences and the words around an n-gram are, and if it is quoted.',
  unit: 'ngram',
  options: columnOptions,
  needs: {
    census: needCensus(),
    postings: needPostings(),
    centrality: needCentrality(),
    quotations: needQuotations(),
    readability: needReadability(),
  },
  extract({ analysis, options, needs: { census, postings, centrality, quotations, readability } }) {
    const { central, leadLike, echoed } = centrality;
    const around = lazy(() => {
      const { content } = unitsOf(analysis, 'ngram');
      const salience = census.counts.map((count, id) =>
        content[id]
          ? Math.sqrt((count * 1000) / census.words) * (census.holders[id] / census.documents)
          : 0,
      );
      return neighbourhood(analysis, salience);
    });
    return columnsOf(postings, options, {
      'central-mean': () => postings.mean(central),
      'central-max': () => postings.max(central),
      'central-sum': () => postings.sum(central, 1 / census.documents),
      'lead-like-mean': () => postings.mean(leadLike),
      'lead-like-sum': () => postings.sum(leadLike, 1 / census.documents),
      'echoed-mean': () => postings.mean(echoed),
      'echoed-max': () => postings.max(echoed),
      'around-mean': () => postings.mean(around(), postings.occurrence),
      'around-max': () => postings.max(around(), postings.occurrence),
      quoted: () => postings.mean(new Float32Array(quotations.quoted), postings.first),
      standing: () => postings.mean(new Float32Array(readability.standing)),
      'sentence-words': () => postings.mean(new Float32Array(analysis.sentences.words)),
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
