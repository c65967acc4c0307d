import type { Random } from '@sumwright/numerics';
import { Classifier, fingerprint, weightCount, type Decision, type Fitted } from './classifier.js';

export interface Schedule {
  /** Perceptrons that meet the sentences in different orders, and whose weights are added up. */
  readonly runs: number;
  readonly epochs: number;
  /** A right answer is reinforced until it leads by this much. */
  readonly margin: number;
  /** The margin over class 0, where that means "nothing here" and a miss costs more than an alarm. */
  readonly missMargin?: number;
  /** The share of features hidden at each step, so that no decision leans on one word. */
  readonly dropout: number;
}

/** The averaged perceptron (Collins 2002), with a margin and dropout. */
export class Perceptron extends Classifier {
  /** Each update times the step at which it was made, from which the average follows. */
  private readonly lags: Float64Array;
  private readonly unusedRow: number;
  private step = 1;

  constructor(
    decision: Decision,
    private readonly schedule: Schedule,
    private readonly random: Random,
  ) {
    // One more row at the end stays 0, and stands in for the features that dropout hides.
    super(decision, new Int16Array(2 * weightCount(decision) - 2 ** decision.bits));
    this.unusedRow = weightCount(decision);
    this.lags = new Float64Array(this.unusedRow);
  }

  /** Learns that the classes in the bit set `right` are best. Returns its own guess and the best right class. */
  learn(traits: Int32Array, allowed: number, right: number): { guess: number; truth: number } {
    const { rows, scores, schedule } = this;
    this.findRows(traits);
    for (let feature = 0; feature < rows.length; feature++) {
      if (this.random() < schedule.dropout) rows[feature] = this.unusedRow;
    }
    this.addWeights();
    const truth = this.best(right);
    const guess = this.best(allowed);
    if (truth !== 0) scores[0] += (schedule.missMargin ?? schedule.margin) - schedule.margin;
    const rival = this.best(allowed & ~right);
    if (rival >= 0 && scores[truth] - scores[rival] <= schedule.margin) {
      this.update(truth, 1);
      this.update(rival, -1);
    }
    this.step++;
    return { guess, truth };
  }

  average(): Float64Array {
    return this.lags.map((lag, index) => this.weights[index] - lag / this.step);
  }

  private update(label: number, change: number): void {
    for (const row of this.rows) {
      if (row === this.unusedRow) continue;
      this.weights[row + label] += change;
      this.lags[row + label] += change * this.step;
    }
  }
}

/** Rounds weights to bytes. Only their ratios matter. */
export function toFitted(decision: Decision, weights: Float64Array): Fitted {
  const greatest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1);
  const rounded = weights.map((weight) => Math.round((127 * weight) / greatest));
  return { fingerprint: fingerprint(decision), weights: new Int8Array(rounded) };
}
