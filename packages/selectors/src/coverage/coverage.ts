import {
  type Analysis,
  type Candidate,
  IntList,
  type Readability,
  type Relations,
  type SelectorJob,
  Standing,
  unitsOf,
} from '@sumwright/core/runtime';
import { mean, topIndices } from '@sumwright/numerics';
import { Context } from '../context.js';
import { type RepeatFinder, repeatFinder } from './repeats.js';

export interface CoverageOptions {
  readonly unigrams: number;
  readonly repeats: number;
  readonly similarity: number;
  readonly context: boolean;
  readonly toll: number;
}

/** The least gain is `toll` times the mean gain per word of this many of the best candidates. */
const BEST_CANDIDATES = 10;
/** A unit that occurs this often is half as likely to be repeated as one that occurs all the time. */
const OFTEN = 10;

/**
 * A summary in the making, over candidates known by their places. It knows what each would add and
 * which may join, and a search can add and take back in last-in, first-out order.
 */
export class Coverage {
  readonly costs: Float64Array;
  readonly chosen: number[] = [];
  readonly context: Context;
  spent = 0;
  private readonly candidates: readonly Candidate[];
  /** Candidate `c` has the distinct units from `offsets[c]` up to `offsets[c + 1]`. */
  private readonly offsets: Int32Array;
  private readonly units: Int32Array;
  private readonly weights: Float64Array;
  /** The share of its worth that a unit keeps each time that it is covered. */
  private readonly kept: Float64Array;
  /** What each unit is still worth, and how many chosen sentences have it. */
  private readonly worth: Float64Array;
  private readonly covered: Int32Array;
  /** For each sentence, how many chosen sentences it repeats. */
  private readonly blocked: Int32Array;
  private readonly repeats: RepeatFinder;
  /** The least gain: a penalty on each sentence, so that none is chosen only to fill the last few words. */
  private toll = 0;

  constructor(
    private readonly job: SelectorJob & { readonly analysis: Analysis },
    readability: Readability,
    relations: Relations | undefined,
    private readonly options: CoverageOptions,
  ) {
    const { analysis, candidates, budget } = job;
    const { unit, values } = job.weights();
    const table = unitsOf(analysis, unit);
    const singles = unit === 'ngram' ? analysis.stems.text.length : 0;
    this.weights = values.map(
      (value, id) => Math.max(value, 0) * (id < singles ? options.unigrams : 1),
    );
    this.worth = this.weights.slice();
    this.covered = new Int32Array(table.count);
    this.candidates = candidates;
    this.costs = new Float64Array(candidates.length).map((_, at) => budget.cost(candidates[at]));
    this.offsets = new Int32Array(candidates.length + 1);
    const units = new IntList(table.ids.length);
    const lastHolder = new Int32Array(table.count).fill(-1);
    const counts = new Int32Array(table.count);
    candidates.forEach((candidate, at) => {
      for (const id of candidate.idsOf(table)) {
        if (this.weights[id] > 0 && lastHolder[id] !== at) units.push(id);
        lastHolder[id] = at;
        counts[id]++;
      }
      this.offsets[at + 1] = units.length;
    });
    this.units = units.toArray();
    // A reference is likelier to hold a unit twice if it is likely to hold it, and the input repeats it.
    this.kept = values.map(
      (value, id) => (options.repeats * Math.min(value, 1) * counts[id]) / (counts[id] + OFTEN),
    );
    this.blocked = new Int32Array(analysis.sentences.count);
    this.repeats = repeatFinder(analysis, relations, options.similarity);
    // When no candidate that fits can open a summary, the nearest to that will have to.
    const best = candidates.reduce<number>(
      (best, { sentence }, at) =>
        this.fits(at) ? Math.min(best, readability.standing[sentence]) : best,
      Standing.UNFIT,
    );
    this.context = new Context(analysis, readability, options.context ? best : Standing.UNFIT);
    const perWord = candidates.map(({ words }, at) => this.gain(at) / (words + options.toll));
    this.toll =
      options.toll * mean(Array.from(topIndices(perWord, BEST_CANDIDATES), (at) => perWord[at]));
  }

  get room(): number {
    return this.job.budget.capacity - this.spent;
  }

  gain(candidate: number): number {
    const { offsets, units, worth } = this;
    let gain = 0;
    for (let at = offsets[candidate]; at < offsets[candidate + 1]; at++) gain += worth[units[at]];
    // The part of a sentence that overruns the budget is cut off unread.
    return gain * Math.min(1, this.room / this.costs[candidate]) - this.toll;
  }

  /** Whether it has room and is no repeat. Further choices never make this true again. */
  isOpen(candidate: number): boolean {
    return this.fits(candidate) && this.blocked[this.candidates[candidate].sentence] === 0;
  }

  /** Whether the summary gives it the context that it needs. Further choices keep this true. */
  hasContext(candidate: number): boolean {
    return this.context.lackOf(this.candidates[candidate].sentence) < 0;
  }

  add(candidate: number): void {
    this.context.add(this.candidates[candidate].sentence);
    this.chosen.push(candidate);
    this.count(candidate, 1);
  }

  takeBack(): void {
    this.context.takeBack();
    this.count(this.chosen.pop() as number, -1);
  }

  /**
   * Takes out for good each sentence, after the first `given`, that tells in other words what an
   * earlier one tells. Says whether there was any.
   */
  dropRetold(given: number): boolean {
    const added = this.chosen.slice(given);
    while (this.chosen.length > given) this.takeBack();
    const told = new Set(this.chosen.map((at) => this.candidates[at].sentence));
    let isAnyDropped = false;
    for (const candidate of added) {
      const { sentence } = this.candidates[candidate];
      if (this.repeats.retells(sentence, told)) {
        this.blocked[sentence]++;
        isAnyDropped = true;
      } else if (!isAnyDropped || this.hasContext(candidate)) {
        this.add(candidate);
        told.add(sentence);
      }
    }
    return isAnyDropped;
  }

  waiveToll(): void {
    this.toll = 0;
  }

  clear(): void {
    while (this.chosen.length > 0) this.takeBack();
  }

  private fits(candidate: number): boolean {
    return this.job.budget.allows(this.spent, this.costs[candidate]);
  }

  private count(candidate: number, change: 1 | -1): void {
    const { offsets, units, covered, weights } = this;
    const { sentence } = this.candidates[candidate];
    this.spent += change * this.costs[candidate];
    for (const other of this.repeats.closeTo(sentence)) this.blocked[other] += change;
    for (let at = offsets[candidate]; at < offsets[candidate + 1]; at++) {
      const unit = units[at];
      const times = (covered[unit] += change);
      this.worth[unit] =
        times === 0 ? weights[unit] : weights[unit] * Math.pow(this.kept[unit], times);
    }
  }
}
