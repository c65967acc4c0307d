import { type Analysis, type Candidate, type Units, unitsOf, z } from '@sumwright/core';

/** The cut-off of Hong and Nenkova 2014, section 5.1. */
export const similarityOption = z
  .number()
  .min(0)
  .max(1)
  .default(0.5)
  .describe('The highest cosine that a sentence may have with one already chosen.');

/** Tells repeats by the cosine of sets of content words. It visits only sentences that share one. */
export class Redundancy {
  private readonly units: Units;
  private readonly holders = new Map<number, number[]>();
  private readonly sizes: number[] = [];

  constructor(
    analysis: Analysis,
    private readonly similarity: number,
  ) {
    this.units = unitsOf(analysis, 'word');
  }

  repeats(candidate: Candidate): boolean {
    if (this.sizes.length === 0) return false;
    const words = this.wordsOf(candidate);
    const shared = new Map<number, number>();
    for (const word of words) {
      for (const chosen of this.holders.get(word) ?? []) {
        const overlap = (shared.get(chosen) ?? 0) + 1;
        if (overlap > this.similarity * Math.sqrt(words.size * this.sizes[chosen])) return true;
        shared.set(chosen, overlap);
      }
    }
    return false;
  }

  add(candidate: Candidate): void {
    const words = this.wordsOf(candidate);
    const chosen = this.sizes.push(words.size) - 1;
    for (const word of words) {
      const holders = this.holders.get(word);
      if (holders) holders.push(chosen);
      else this.holders.set(word, [chosen]);
    }
  }

  /** A sentence of stop words alone goes by those, so that its copies are repeats too. */
  private wordsOf(candidate: Candidate): Set<number> {
    const all = candidate.idsOf(this.units);
    const content = all.filter((word) => this.units.content[word]);
    return new Set(content.length > 0 ? content : all);
  }
}
