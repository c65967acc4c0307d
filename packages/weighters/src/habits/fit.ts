import { buildStringIndex } from '@sumwright/core/runtime';
import type { HabitTable } from './table.js';

/** A stem or a pair of stems in one cluster, with what was predicted for it and what was right. */
export interface Observation {
  readonly first: string;
  readonly second?: string;
  readonly target: number;
  readonly prediction: number;
}

const LEAST_CLUSTERS = 3;
/** L2 penalties, chosen by the log loss on DUC training clusters left out one at a time. */
const PENALTY = { own: 2, side: 10 };

/** One Newton step of a logistic regression with a weight for each term. */
class Shifts {
  private readonly sums = new Map<string, { gradient: number; curvature: number; count: number }>();

  constructor(private readonly penalty: number) {}

  add(term: string, { target, prediction }: Observation, weight: number): void {
    const sums = this.sums.get(term) ?? { gradient: 0, curvature: 0, count: 0 };
    sums.gradient += weight * (target - prediction);
    sums.curvature += weight * prediction * (1 - prediction);
    sums.count++;
    this.sums.set(term, sums);
  }

  /** The terms of enough clusters. */
  common(): string[] {
    return [...this.sums].flatMap(([term, { count }]) => (count >= LEAST_CLUSTERS ? [term] : []));
  }

  of(terms: readonly string[]): Float32Array {
    return Float32Array.from(terms, (term) => {
      const { gradient = 0, curvature = 0 } = this.sums.get(term) ?? {};
      return gradient / (curvature + this.penalty);
    });
  }
}

/** No stem holds a line break. */
const BETWEEN = '\n';

export function fitHabits(
  clusters: readonly (readonly Observation[])[],
  weights: readonly number[],
): HabitTable {
  const [alone, pairs] = [new Shifts(PENALTY.own), new Shifts(PENALTY.own)];
  const [left, right] = [new Shifts(PENALTY.side), new Shifts(PENALTY.side)];
  clusters.forEach((observations, cluster) => {
    const weight = weights[cluster];
    for (const observed of observations) {
      const { first, second } = observed;
      if (second === undefined) {
        alone.add(first, observed, weight);
        continue;
      }
      pairs.add(first + BETWEEN + second, observed, weight);
      left.add(first, observed, weight);
      right.add(second, observed, weight);
    }
  });
  const stems = alone.common();
  const places = new Map(stems.map((stem, place) => [stem, place]));
  const placesOf = (pair: string) => pair.split(BETWEEN).map((stem) => places.get(stem) ?? -1);
  const listed = pairs.common().filter((pair) => !placesOf(pair).includes(-1));
  return {
    stems: buildStringIndex(stems),
    alone: alone.of(stems),
    left: left.of(stems),
    right: right.of(stems),
    pairs: {
      left: Int32Array.from(listed, (pair) => placesOf(pair)[0]),
      right: Int32Array.from(listed, (pair) => placesOf(pair)[1]),
      shift: pairs.of(listed),
    },
  };
}
