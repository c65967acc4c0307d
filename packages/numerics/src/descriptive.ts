import { ranks } from './order.js';
import { dot, sum } from './vectors.js';

/** The arithmetic mean; NaN without values. */
export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** The value below which `share` of the values lie, interpolated as R and NumPy do by default. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = new Float64Array(values).sort();
  const position = share * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  return below + (position - Math.floor(position)) * (sorted[Math.ceil(position)] - below);
}

export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5);
}

/** Each value less the mean of all. */
export function deviations(values: ArrayLike<number>): Float64Array {
  const centre = mean(values);
  return new Float64Array(values).map((value) => value - centre);
}

/** Spearman's rank correlation, with ties; NaN when either side is constant. */
export function spearman(left: ArrayLike<number>, right: ArrayLike<number>): number {
  assertPaired(left, right);
  const first = deviations(ranks(left));
  const second = deviations(ranks(right));
  return dot(first, second) / Math.sqrt(dot(first, first) * dot(second, second));
}

export function assertPaired(left: ArrayLike<number>, right: ArrayLike<number>): void {
  if (left.length !== right.length) {
    throw new RangeError(`Paired samples differ in length: ${left.length} and ${right.length}.`);
  }
}
