import {
  Budget,
  type Candidate,
  candidatesOf,
  costOfText,
  documentDays,
  isSumwrightError,
  positionOf,
  type Readability,
  Standing,
  WORDS,
} from '@sumwright/core/runtime';
import { choose, type Chosen } from '../engine/choose.js';
import type { Started } from '../engine/engine.js';
import type { DocumentGroup } from './groups.js';
import { storyLabel } from './story-label.js';

/** With fewer words, a document's first sentence seldom says what the matter is. */
const LEAST_OPENER = 8;
/** A label takes at most this share of its group's room. */
const LABEL_SHARE = 0.3;

/** One group's part of a summary, in the making. Costs are in the units of the whole budget. */
export class Part {
  chosen: Chosen = { choices: [], ranked: [], notices: [] };
  readonly label: string | undefined;
  private readonly labelCost: number;

  constructor(
    readonly group: DocumentGroup,
    readonly started: Started,
    private readonly whole: Budget,
    /** The share of the budget that it can count on, if it is labelled. */
    labelledShare: number | undefined,
  ) {
    const { analysis } = started.run;
    if (labelledShare !== undefined) {
      const days = documentDays(analysis.documents);
      const last = days.reduce((a, b) => Math.max(a, b));
      const wordsPerUnit = group.words / this.fullCost;
      this.label =
        group.label?.replace(/\s+/g, ' ').trim() ??
        storyLabel(
          started,
          Math.max(LABEL_SHARE * labelledShare * wordsPerUnit, 3),
          [...days.keys()].filter((at) => days[at] === last),
        );
    }
    // A blank line stands before each label.
    this.labelCost =
      this.label === undefined ? 0 : costOfText(whole, analysis, `\n${this.label}`, 0);
  }

  get cost(): number {
    const { choices } = this.chosen;
    return choices.length === 0
      ? 0
      : this.costOf(choices.map(({ candidate }) => candidate)) + this.labelCost;
  }

  /** What all its sentences would cost, judged by the first few. */
  get fullCost(): number {
    if (this.whole.measure === WORDS) return this.costOf(candidatesOf(this.started.run.analysis));
    const sample = candidatesOf(this.started.run.analysis).slice(0, 10);
    return (
      (this.costOf(sample) * this.group.words) / sample.reduce((sum, { words }) => sum + words, 0)
    );
  }

  /** The room for its label and the shortest sentence that opens one of its documents. */
  get least(): number {
    const { analysis } = this.started.run;
    const openers = candidatesOf(analysis).filter(
      ({ sentence, words }) => positionOf(analysis, sentence) === 0 && words >= LEAST_OPENER,
    );
    const shortest = openers.toSorted((a, b) => a.words - b.words).slice(0, 1);
    return this.labelCost + this.costOf(shortest);
  }

  /** Whether the reader has seen all that it holds. */
  get isStale(): boolean {
    return this.chosen.notices.some(({ code }) => code === 'nothing-new');
  }

  /** Takes its best one sentence within the room. Tells whether there is one. */
  open(room: number): boolean {
    const { whole } = this;
    // Each sentence that fits fills the budget alone.
    const cost = (candidate: Candidate) => (whole.cost(candidate) + this.labelCost <= room ? 1 : 2);
    const chosen = this.chooseWithin(new Budget(1, false, { cost }, 'sentences'));
    if (chosen) this.chosen = chosen;
    return this.cost > 0;
  }

  /** Chooses anew with more room, and keeps what it had if that gives no more. */
  grow(room: number, overrun: boolean): void {
    const { measure, name, capacity, limit } = this.whole;
    const budget = new Budget(room - this.labelCost - (capacity - limit), overrun, measure, name);
    const chosen = this.chooseWithin(budget);
    if (chosen && chosen.choices.length > 0) this.chosen = chosen;
  }

  private chooseWithin(budget: Budget): Chosen | undefined {
    try {
      const chosen = choose(this.started.pipeline, this.started.run, budget);
      return this.misleads(chosen) ? undefined : chosen;
    } catch (error) {
      if (isSumwrightError(error) && error.code === 'budget-too-small') return undefined;
      throw error;
    }
  }

  /** Behind another group, "Most have now gone back" would be read as about that one's matter. */
  private misleads({ choices: [first], answer }: Chosen): boolean {
    const { pipeline, run } = this.started;
    if (!first || !pipeline.judge || answer !== undefined) return false;
    const { standing } = run.valueOf<Readability>(pipeline.judge);
    return (
      standing[first.candidate.sentence] > Standing.CONTINUES &&
      standing.some((other) => other <= Standing.CONTINUES)
    );
  }

  private costOf(candidates: readonly Candidate[]): number {
    return candidates.reduce((sum, candidate) => sum + this.whole.cost(candidate), 0);
  }
}
