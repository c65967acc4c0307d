import { createRandom, type Random } from '@sumwright/numerics';
import { Classifier, fingerprint, weightCount, type Decision, type Fitted } from './classifier.js';

export interface Schedule {
  readonly epochs: number;
  /** A right answer is reinforced until it leads by this much. */
  readonly margin: number;
  /** The share of features hidden at each step, so that no decision leans on one word. */
  readonly dropout: number;
}

/** The averaged perceptron (Collins 2002), with a margin and dropout. */
export class Perceptron extends Classifier {
  /** Each update times the step at which it was made, from which the average follows. */
  private readonly lags: Float64Array;
  private readonly random: Random = createRandom(1);
  private readonly unusedRow: number;
  private step = 1;

  constructor(
    private readonly decision: Decision,
    private readonly schedule: Schedule,
  ) {
    super(decision, new Int16Array(weightCount(decision) + decision.classCount));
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
    const rival = this.best(allowed & ~right);
    if (rival >= 0 && scores[truth] - scores[rival] <= schedule.margin) {
      this.update(truth, 1);
      this.update(rival, -1);
    }
    this.step++;
    return { guess: this.best(allowed), truth };
  }

  /** The averaged weights, rounded to bytes. Only their ratios matter. */
  average(): Fitted {
    const means = this.lags.map((lag, index) => this.weights[index] - lag / this.step);
    const greatest = means.reduce((most, mean) => Math.max(most, Math.abs(mean)), 1);
    const bytes = new Int8Array(weightCount(this.decision));
    means.forEach((mean, index) => (bytes[index] = Math.round((127 * mean) / greatest)));
    return { fingerprint: fingerprint(this.decision), weights: bytes };
  }

  private update(label: number, change: number): void {
    for (const row of this.rows) {
      if (row === this.unusedRow) continue;
      this.weights[row + label] += change;
      this.lags[row + label] += change * this.step;
    }
  }
}
