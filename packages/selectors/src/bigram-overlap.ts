import {
  type Analysis,
  type Candidate,
  candidatesOf,
  defineAnnotator,
  project,
  unitsOf,
  WordClass,
  z,
} from '@sumwright/core/runtime';
import type { RepeatRule } from './take-by-score.js';

/** The default spans a whole sentence, since papers tell one fact in many orders of words. */
export const reachOption = z
  .int()
  .min(1)
  .max(50)
  .default(50)
  .describe('How many content words apart a told sentence may have the two words of a bigram.');

/** A sentence of stop words alone goes by those, so that its copies are repeats too. */
function stemsOf(analysis: Analysis, candidate: Candidate): Int32Array {
  const { words } = analysis;
  const all = candidate.idsOf(unitsOf(analysis, 'word'));
  const content = all.filter((word) => words.class[word] === WordClass.CONTENT);
  return (content.length > 0 ? content : all).map((word) => words.stem[word]);
}

/** One number for two stems, in either order. */
const keyOf = ({ stems }: Analysis, one: number, other: number) =>
  Math.min(one, other) * stems.text.length + Math.max(one, other);

/** The pairs of a sentence's stems, less those with a -1. A lone stem pairs with itself. */
function pairsOf(analysis: Analysis, stems: Int32Array, reach: number): number[] {
  if (stems.length === 1 && stems[0] >= 0) return [keyOf(analysis, stems[0], stems[0])];
  const keys: number[] = [];
  for (let right = 1; right < stems.length; right++) {
    if (stems[right] < 0) continue;
    for (let left = Math.max(right - reach, 0); left < right; left++) {
      if (stems[left] >= 0) keys.push(keyOf(analysis, stems[left], stems[right]));
    }
  }
  return keys;
}

export const seenBigrams = defineAnnotator({
  name: 'seen-bigrams',
  description: "The pairs of the cluster's content stems that the seen text holds.",
  options: { reach: reachOption },
  uses: ['seen'],
  // Every later cluster of a chain asks for the sentences of the same summaries.
  load: () => new WeakMap<Analysis, Int32Array[]>(),
  annotate({ analysis, seen, options, loaded }) {
    const keys = new Set<number>();
    for (const earlier of seen) {
      const sentences =
        loaded.get(earlier) ?? candidatesOf(earlier).map((sentence) => stemsOf(earlier, sentence));
      loaded.set(earlier, sentences);
      const inCluster = project(earlier, analysis, 'stem');
      for (const stems of sentences) {
        const projected = stems.map((stem) => inCluster[stem]);
        for (const key of pairsOf(analysis, projected, options.reach)) keys.add(key);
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
    private readonly options: { readonly most: number; readonly reach: number },
    seen: readonly number[],
  ) {
    this.told = new Set(seen);
  }

  repeats(candidate: Candidate): boolean {
    const stems = stemsOf(this.analysis, candidate);
    const isTold = pairsOf(this.analysis, stems, 1).map((bigram) => this.told.has(bigram));
    const covered = stems.filter((_, at) => isTold[at - 1] || isTold[at]).length;
    return covered > 0 && covered / stems.length > this.options.most;
  }

  add(candidate: Candidate): void {
    const stems = stemsOf(this.analysis, candidate);
    for (const key of pairsOf(this.analysis, stems, this.options.reach)) this.told.add(key);
  }
}
