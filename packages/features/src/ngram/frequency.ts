import { defineFeature, unitsOf } from '@sumwright/core';
import { needCensus } from './evidence/census.js';
import { needPostings } from './evidence/postings.js';

/** One document has no document frequency, so the text is also cut into this many equal parts. */
const PARTS = 12;

export const ngramFrequency = defineFeature({
  name: 'ngram-frequency',
  description: 'How often and how widely an n-gram and its stems occur.',
  unit: 'ngram',
  needs: { census: needCensus(), postings: needPostings() },
  extract({ analysis, needs: { census, postings } }) {
    const { counts, holders, documents, words, sentences } = census;
    const part = new Int32Array(analysis.sentences.count);
    sentences.forEach((sentence, at) => (part[sentence] = (at * PARTS) / sentences.length));
    const { content } = unitsOf(analysis, 'stem');
    const ofContent = (values: Float32Array, total: number) =>
      postings.range(new Float32Array(content).map((is, stem) => (is ? values[stem] / total : -1)));
    const [stemShare, stemRate] = [ofContent(holders, documents), ofContent(counts, words)];
    const count = postings.pick(counts);
    const stemCount = postings.range(counts);
    return postings.columns({
      count,
      rate: postings.pick(counts, postings.rows, 1 / words),
      documents: postings.pick(holders),
      share: postings.pick(holders, postings.rows, 1 / documents),
      parts: postings.distinct(part),
      'stem-share-low': stemShare.low,
      'stem-share-high': stemShare.high,
      'stem-rate-low': stemRate.low,
      'stem-rate-high': stemRate.high,
      cohesion: count.map((own, row) => own / stemCount.low[row]),
    });
  },
});
