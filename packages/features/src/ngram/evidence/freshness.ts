import { countsIn, defineAnnotator, need, unitsOf } from '@sumwright/core';
import { needCensus } from './census.js';

/** The cluster's n-grams against those of the seen text. */
export interface Freshness {
  /** The cluster's length over the seen text's. */
  readonly scale: number;
  /** How often the seen text has each n-gram. */
  readonly before: Float32Array;
  /** From 1, for what only the cluster has, towards 0. */
  readonly fresh: Float32Array;
  /** By how many standard deviations it is more frequent than it was. */
  readonly rising: Float32Array;
}

/** Undefined when nothing was seen. */
export const needFreshness = () =>
  need.when('seen', need.annotator<Freshness | undefined>('freshness'));

export const freshness = defineAnnotator({
  name: 'freshness',
  description: 'How much more the cluster has of each n-gram than the seen text has.',
  uses: ['seen'],
  needs: { census: needCensus() },
  annotate({ analysis, seen, needs: { census } }): Freshness | undefined {
    const seenWords = seen.reduce((sum, earlier) => sum + unitsOf(earlier, 'word').ids.length, 0);
    if (seenWords === 0) return undefined;
    const { counts } = census;
    const [before, fresh, rising] = [0, 1, 2].map(() => new Float32Array(counts.length));
    for (const earlier of seen) {
      const own = countsIn(earlier, analysis, 'ngram');
      for (let id = 0; id < own.length; id++) before[id] += own[id];
    }
    const scale = census.words / seenWords;
    for (let id = 0; id < counts.length; id++) {
      const expected = before[id] * scale;
      fresh[id] = counts[id] / (counts[id] + expected || 1);
      rising[id] = (counts[id] - expected) / Math.sqrt(counts[id] + expected * scale + 1);
    }
    return { scale, before, fresh, rising };
  },
});
