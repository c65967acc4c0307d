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

/** One number for each pair of adjacent stems. A lone stem pairs with itself. */
function bigramsOf({ stems }: Analysis, ids: Int32Array): number[] {
  const rights = ids.length === 1 ? ids : ids.subarray(1);
  // The -1 of a stem that the cluster lacks gets a number of its own, which no candidate has.
  return Array.from(rights, (right, at) => (ids[at] + 1) * (stems.text.length + 1) + right + 1);
}

export const seenBigrams = defineAnnotator({
  name: 'seen-bigrams',
  description: 'The pairs of content stems that the seen text holds.',
  uses: ['seen'],
  annotate: ({ analysis, seen }) =>
    seen.flatMap((earlier) => {
      const inCluster = project(earlier, analysis, 'stem');
      return candidatesOf(earlier).flatMap((sentence) =>
        bigramsOf(
          analysis,
          stemsOf(earlier, sentence).map((stem) => inCluster[stem]),
        ),
      );
    }),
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
    const isTold = bigramsOf(this.analysis, stems).map((bigram) => this.told.has(bigram));
    const covered = stems.filter((_, at) => isTold[at - 1] || isTold[at]).length;
    return covered > 0 && covered / stems.length > this.most;
  }

  add(candidate: Candidate): void {
    const stems = stemsOf(this.analysis, candidate);
    for (const bigram of bigramsOf(this.analysis, stems)) this.told.add(bigram);
  }
}
