import { type Analysis, listAt, overlapFinder, stemIndexOf } from '@sumwright/core/runtime';
import { memoized } from './memoized.js';

/**
 * Cosines of sets of content stems. The nearest few sentences are compared from `least`, one from
 * each later day from `later`, and further ones from `close`.
 */
const COSINE = { least: 0.12, later: 0.22, close: 0.42 };
const MOST = { nearest: 3, close: 12, laterDays: 3 };

/** Gives the few sentences that are worth comparing with one, nearest first. */
export function neighbourFinder(analysis: Analysis, days: readonly number[]) {
  const { stemsOf } = stemIndexOf(analysis);
  const { document } = analysis.sentences;
  const findOverlaps = overlapFinder(analysis);
  const cosines = new Float32Array(analysis.sentences.count);
  const dayOf = (sentence: number) => days[document[sentence]];
  const all = memoized((sentence) => {
    const own = listAt(stemsOf, sentence);
    const found: number[] = [];
    findOverlaps(own, (other, shared) => {
      const cosine =
        shared / Math.sqrt(own.length * (stemsOf.offsets[other + 1] - stemsOf.offsets[other]));
      if (other === sentence || cosine < COSINE.least) return;
      cosines[other] = cosine;
      found.push(other);
    });
    found.sort((a, b) => cosines[b] - cosines[a] || dayOf(b) - dayOf(a) || a - b);
    // However many papers copied the old news, what the latest days say of it must be looked at.
    const ofDay = new Map<number, number>();
    for (const other of found) {
      if (cosines[other] < COSINE.later) break;
      if (dayOf(other) > dayOf(sentence) && !ofDay.has(dayOf(other)))
        ofDay.set(dayOf(other), other);
    }
    const latest = [...ofDay.values()].sort((a, b) => dayOf(b) - dayOf(a)).slice(0, MOST.laterDays);
    return found
      .filter(
        (other, at) =>
          at < MOST.nearest ||
          (at < MOST.close && cosines[other] >= COSINE.close) ||
          latest.includes(other),
      )
      .map((other) => ({ other, cosine: cosines[other] }));
  });
  return (sentence: number, leastCosine = 0): number[] =>
    all(sentence).flatMap(({ other, cosine }) => (cosine >= leastCosine ? [other] : []));
}
