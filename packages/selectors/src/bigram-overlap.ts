import {
  type Analysis,
  type Candidate,
  candidatesOf,
  defineAnnotator,
  project,
  unitsOf,
  WordClass,
} from '@sumwright/core';
import type { RepeatRule } from './take-by-score.js';

/** A sentence of stop words alone goes by those, so that its copies are repeats too. */
function stemsOf(analysis: Analysis, candidate: Candidate): Int32Array {
  const { words } = analysis;
  const all = candidate.idsOf(unitsOf(analysis, 'word'));
  const content = all.filter((word) => words.class[word] === WordClass.CONTENT);
  return (content.length > 0 ? content : all).map((word) => words.stem[word]);
}

/** The two stems of each bigram, one after the other. A lone stem pairs with itself. */
const pairsOf = (stems: Int32Array): number[] =>
  stems.length === 1
    ? [stems[0], stems[0]]
    : Array.from(stems.subarray(1)).flatMap((right, at) => [stems[at], right]);

const keyOf = ({ stems }: Analysis, left: number, right: number) =>
  left * stems.text.length + right;

export const seenBigrams = defineAnnotator({
  name: 'seen-bigrams',
  description: 'The pairs of content stems that the seen text holds.',
  uses: ['seen'],
  // Every later cluster of a chain asks for the pairs of the same summaries.
  load: () => new WeakMap<Analysis, number[]>(),
  annotate({ analysis, seen, loaded }) {
    const keys = new Set<number>();
    for (const earlier of seen) {
      const pairs =
        loaded.get(earlier) ??
        candidatesOf(earlier).flatMap((sentence) => pairsOf(stemsOf(earlier, sentence)));
      loaded.set(earlier, pairs);
      const inCluster = project(earlier, analysis, 'stem');
      for (let at = 0; at < pairs.length; at += 2) {
        const left = inCluster[pairs[at]];
        const right = inCluster[pairs[at + 1]];
        if (left >= 0 && right >= 0) keys.add(keyOf(analysis, left, right));
      }
    }
    return [...keys];
  },
});

/** Tells a repeat by the share of its content words that lie in a bigram already told. */
export class BigramOverlap implements RepeatRule {
  private readonly told: Set<number>;

  constructor(
    private readonly analysis: Analysis,
    private readonly most: number,
    seen: readonly number[],
  ) {
    this.told = new Set(seen);
  }

  repeats(candidate: Candidate): boolean {
    const stems = stemsOf(this.analysis, candidate);
    const isTold = this.keysOf(stems).map((bigram) => this.told.has(bigram));
    const covered = stems.filter((_, at) => isTold[at - 1] || isTold[at]).length;
    return covered > 0 && covered / stems.length > this.most;
  }

  add(candidate: Candidate): void {
    const stems = stemsOf(this.analysis, candidate);
    for (const bigram of this.keysOf(stems)) this.told.add(bigram);
  }

  private keysOf(stems: Int32Array): number[] {
    const pairs = pairsOf(stems);
    return Array.from({ length: pairs.length / 2 }, (_, at) =>
      keyOf(this.analysis, pairs[2 * at], pairs[2 * at + 1]),
    );
  }
}
