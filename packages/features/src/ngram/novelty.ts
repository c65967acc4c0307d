import { countsIn, defineFeature, needNovelty, unitsOf } from '@sumwright/core';
import { needCensus } from './evidence/census.js';
import { needPostings } from './evidence/postings.js';

export const ngramNovelty = defineFeature({
  name: 'ngram-novelty',
  description: 'How much more the cluster has of an n-gram than the seen text has.',
  unit: 'ngram',
  uses: ['seen'],
  needs: { census: needCensus(), postings: needPostings(), novelty: needNovelty() },
  extract({ analysis, units, seen, needs: { census, postings, novelty } }) {
    const seenWords = seen.reduce((sum, earlier) => sum + unitsOf(earlier, 'word').ids.length, 0);
    if (seenWords === 0) return {};
    const before = new Float32Array(units.count);
    for (const earlier of seen) {
      countsIn(earlier, analysis, 'ngram').forEach((count, id) => (before[id] += count));
    }
    const scale = census.words / seenWords;
    // From 1, for what only the cluster has, towards 0.
    const fresh = before.map(
      (count, id) => census.counts[id] / (census.counts[id] + count * scale || 1),
    );
    const stems = postings.range(fresh);
    const overlap = postings.over(novelty.overlap);
    return postings.columns({
      scale,
      before: postings.pick(before),
      fresh: postings.pick(fresh),
      'stem-fresh-low': stems.low,
      'stem-fresh-high': stems.high,
      'overlap-mean': overlap.mean,
      'overlap-min': overlap.min,
    });
  },
});
