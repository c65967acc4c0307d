import { countWords } from '../analysis/word-count.js';
import type { Candidate, Choice } from './candidate.js';

/** A way to tell a summary's length. */
export interface Measure {
  /** What a candidate adds to a summary, with the line break behind it. */
  cost(candidate: Candidate): number;
  /** The cost of that line break, which the last sentence does not have. */
  readonly separator?: number;
  /** The true length of a whole summary, where costs do not add up exactly. */
  recount?(text: string): number;
}

export const WORDS: Measure = {
  cost: ({ words, prefix }) => words + countWords(prefix),
};

/** All accounting of length. Selectors ask it what fits, and never count by themselves. */
export class Budget {
  /** The most that the costs of a summary's sentences may add up to. */
  readonly capacity: number;

  constructor(
    readonly limit: number,
    readonly overrun = false,
    readonly measure: Measure = WORDS,
    readonly name = 'words',
  ) {
    this.capacity = limit + (measure.separator ?? 0);
  }

  cost(candidate: Candidate): number {
    return this.measure.cost(candidate);
  }

  /** Whether a sentence of this cost may join a summary that has spent so much. */
  allows(spent: number, cost: number): boolean {
    return this.overrun ? spent < this.capacity : spent + cost <= this.capacity;
  }

  /** An empty summary to fill. */
  open(): Selection {
    return new Selection(this);
  }
}

/** A summary in the making. It takes at most one candidate from a sentence. */
export class Selection {
  readonly choices: Choice[] = [];
  spent = 0;
  private readonly sentences = new Set<number>();

  constructor(private readonly budget: Budget) {}

  get full(): boolean {
    return this.spent >= this.budget.capacity;
  }

  /** Once this is false for a candidate, it stays false. */
  fits(candidate: Candidate): boolean {
    return (
      this.budget.allows(this.spent, this.budget.cost(candidate)) &&
      !this.sentences.has(candidate.sentence)
    );
  }

  /** Adds those that it lacks if they all fit, and otherwise none. Tells whether it has them all. */
  addAll(candidates: readonly Candidate[], score: number): boolean {
    const lacking = candidates.filter(({ sentence }) => !this.sentences.has(sentence));
    let { spent } = this;
    for (const candidate of lacking) {
      const cost = this.budget.cost(candidate);
      if (!this.budget.allows(spent, cost)) return false;
      spent += cost;
    }
    for (const candidate of lacking) this.add(candidate, score);
    return true;
  }

  add(candidate: Candidate, score: number): void {
    this.choices.push({ candidate, score });
    this.sentences.add(candidate.sentence);
    this.spent += this.budget.cost(candidate);
  }
}
