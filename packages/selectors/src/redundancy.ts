import { type Analysis, type Candidate, type Units, unitsOf, z } from '@sumwright/core';

/** The cut-off of Hong and Nenkova 2014, section 5.1. */
export const similarityOption = z
  .number()
  .min(0)
  .max(1)
  .default(0.5)
  .describe('The highest cosine that a sentence may have with one already chosen.');

const NONE: readonly number[] = [];

/** Tells repeats by the cosine of sets of content words. It visits only sentences that share one. */
export class Redundancy {
  private readonly units: Units;
  /** For each word, the chosen sentences that have it. */
  private readonly holders = new Map<number, number[]>();
  /** For each chosen sentence, its words, and a counter that is 0 between calls. */
  private readonly chosen: (readonly number[])[] = [];
  private readonly shared: number[] = [];

  constructor(
    analysis: Analysis,
    private readonly similarity: number,
  ) {
    this.units = unitsOf(analysis, 'word');
  }

  repeats(candidate: Candidate): boolean {
    const { chosen, shared, similarity } = this;
    if (chosen.length === 0) return false;
    const words = this.wordsOf(candidate);
    // A repeat shares more than similarity² of the words, so the search can leave out that many.
    // Those with the most holders would take nearly all of its time.
    const leftOut = Math.floor(similarity ** 2 * words.length);
    const lists = words.map((word) => this.holders.get(word) ?? NONE);
    const found: number[] = [];
    for (const holders of lists.sort((a, b) => b.length - a.length).slice(leftOut)) {
      for (const other of holders) if (shared[other]++ === 0) found.push(other);
    }
    let repeats = false;
    for (const other of found) {
      const most = similarity * Math.sqrt(words.length * chosen[other].length);
      if (!repeats && shared[other] + leftOut > most) {
        const own = new Set(words);
        repeats = chosen[other].filter((word) => own.has(word)).length > most;
      }
      shared[other] = 0;
    }
    return repeats;
  }

  add(candidate: Candidate): void {
    const words = this.wordsOf(candidate);
    const chosen = this.chosen.push(words) - 1;
    this.shared.push(0);
    for (const word of words) {
      const holders = this.holders.get(word);
      if (holders) holders.push(chosen);
      else this.holders.set(word, [chosen]);
    }
  }

  /** A sentence of stop words alone goes by those, so that its copies are repeats too. */
  private wordsOf(candidate: Candidate): number[] {
    const all = candidate.idsOf(this.units);
    const content = new Set<number>();
    for (const word of all) if (this.units.content[word]) content.add(word);
    return [...(content.size > 0 ? content : new Set(all))];
  }
}
