import { defineFeature, unitsOf } from '@sumwright/core';
import { columnOptions, columnsOf, lazy, tabulate } from './columns.js';
import { needCensus } from './evidence/census.js';
import { needPostings } from './evidence/postings.js';

/** One document has no document frequency, so the text is also cut into this many equal parts. */
const PARTS = 12;

export const ngramFrequency = defineFeature({
  name: 'ngram-frequency',
  description: 'How often and how widely an n-gram and its stems occur.',
  unit: 'ngram',
  options: columnOptions,
  needs: { census: needCensus(), postings: needPostings() },
  extract({ analysis, options, needs: { census, postings } }) {
    const { counts, holders, documents, words, sentences } = census;
    const { content } = unitsOf(analysis, 'stem');
    const ofContent = (values: Float32Array, total: number) =>
      lazy(() => tabulate(content.length, (stem) => (content[stem] ? values[stem] / total : -1)));
    const [stemShare, stemRate] = [ofContent(holders, documents), ofContent(counts, words)];
    return columnsOf(postings, options, {
      count: () => postings.pick(counts),
      rate: () => postings.pick(counts, postings.rows, 1 / words),
      documents: () => postings.pick(holders),
      share: () => postings.pick(holders, postings.rows, 1 / documents),
      parts() {
        const part = new Int32Array(analysis.sentences.count);
        sentences.forEach((sentence, at) => (part[sentence] = (at * PARTS) / sentences.length));
        return postings.distinct(part);
      },
      'stem-share-low': () => postings.low(stemShare()),
      'stem-share-high': () => postings.high(stemShare()),
      'stem-rate-low': () => postings.low(stemRate()),
      'stem-rate-high': () => postings.high(stemRate()),
      cohesion: () => postings.low(counts).map((low, row) => counts[postings.rows[row]] / low),
    });
  },
});
