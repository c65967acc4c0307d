import { defineFeature } from '@sumwright/core';
import { columnOptions, columnsOf } from './columns.js';
import { needCensus } from './evidence/census.js';
import { needPostings } from './evidence/postings.js';
import { needRelevance, queryKindOf } from './evidence/relevance.js';

export const ngramQuery = defineFeature({
  name: 'ngram-query',
  description: 'Whether the query has an n-gram, and how well the passages that hold it match.',
  unit: 'ngram',
  options: columnOptions,
  needs: { census: needCensus(), postings: needPostings(), relevance: needRelevance() },
  extract({ options, needs: { census, postings, relevance } }) {
    if (!relevance?.direct.some(Boolean)) return {};
    // Each is also taken as a share of the whole cluster's, which tells how focused the query is.
    const shareOf = (scores: Float32Array) => {
      const squares = scores.map((score) => score * score);
      const total = census.sentences.reduce((sum, sentence) => sum + squares[sentence], 0);
      return postings.sum(squares, 1 / (total || 1));
    };
    const matches = (['direct', 'near', 'far', 'related'] as const).flatMap((name) => [
      [`${name}-mean`, () => postings.mean(relevance[name])],
      [`${name}-max`, () => postings.max(relevance[name])],
      [`${name}-share`, () => shareOf(relevance[name])],
    ]);
    const kind = Object.entries(queryKindOf(relevance, census));
    return columnsOf(postings, options, {
      ...Object.fromEntries([...matches, ...kind.map(([name, value]) => [name, () => value])]),
      asked: () => postings.pick(relevance.asked),
      'stem-low': () => postings.low(relevance.weight),
      'stem-high': () => postings.high(relevance.weight),
      speaker: () => postings.mean(relevance.byNamedSpeaker),
    });
  },
});
