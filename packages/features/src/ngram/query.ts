import { defineFeature } from '@sumwright/core';
import { sum } from '@sumwright/numerics';
import { coarse } from './coarse.js';
import { needCensus } from './evidence/census.js';
import { needPostings } from './evidence/postings.js';
import { needRelevance } from './evidence/relevance.js';

export const ngramQuery = defineFeature({
  name: 'ngram-query',
  description: 'Whether the query has an n-gram, and how well the passages that hold it match.',
  unit: 'ngram',
  needs: { census: needCensus(), postings: needPostings(), relevance: needRelevance() },
  extract({ needs: { census, postings, relevance } }) {
    if (!relevance?.direct.some(Boolean)) return {};
    const stems = postings.range(relevance.weight);
    // Each is also taken as a share of the whole cluster's, which tells how focused the query is.
    const columns = (['direct', 'near', 'far', 'related'] as const).flatMap((name) => {
      const scores = relevance[name];
      const total = census.sentences.reduce((sum, sentence) => sum + scores[sentence] ** 2, 0) || 1;
      const { mean, max } = postings.over(scores);
      return [
        [`${name}-mean`, mean],
        [`${name}-max`, max],
        [`${name}-share`, postings.over(scores.map((score) => score ** 2 / total)).sum],
      ];
    });
    return postings.columns({
      ...Object.fromEntries(columns),
      found: coarse(relevance.found, 0.25),
      focus: coarse(relevance.focus, 0.2),
      subjects: coarse(Math.log2(relevance.weight.filter(Boolean).length), 1),
      // How much of the cluster is about the query at all.
      breadth: coarse(Math.log2(sum(relevance.direct) / census.sentences.length), 1),
      asked: postings.pick(relevance.asked),
      'stem-low': stems.low,
      'stem-high': stems.high,
      speaker: postings.over(relevance.byNamedSpeaker).mean,
    });
  },
});
