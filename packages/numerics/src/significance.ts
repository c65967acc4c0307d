import { assertPaired, deviations, quantile } from './descriptive.js';
import { descendingOrder, ranks } from './order.js';
import { twoTailedNormal } from './probability.js';
import { createRandom, randomInteger } from './random.js';
import { dot, sum } from './vectors.js';

export interface TestResult {
  readonly statistic: number;
  /** The statistic in standard deviations from chance; positive when the first sample is greater. */
  readonly z: number;
  /** Two-tailed. */
  readonly p: number;
}

export interface BootstrapOptions {
  readonly confidence?: number;
  readonly samples?: number;
  readonly seed?: number;
}

const MOST_PAIRS_FOR_EXACT_TEST = 50;

/**
 * Wilcoxon's signed-rank test of paired samples. The statistic is the rank sum of the pairs in which
 * the first is greater; equal pairs are dropped. Exact, ties included, for up to 50 pairs.
 */
export function wilcoxonSignedRank(
  first: ArrayLike<number>,
  second: ArrayLike<number>,
): TestResult {
  assertPaired(first, second);
  const differences = new Float64Array(first)
    .map((value, index) => value - second[index])
    .filter((difference) => difference !== 0);
  // Rounding keeps 0.3 - 0.2 and 0.2 - 0.1 tied.
  const sizes = ranks(
    differences.map((difference) => Number(Math.abs(difference).toPrecision(10))),
  );
  const statistic = sum(sizes.filter((_, index) => differences[index] > 0));
  const z = standardize(statistic - sum(sizes) / 2, dot(sizes, sizes) / 4);
  const isSmall = sizes.length <= MOST_PAIRS_FOR_EXACT_TEST;
  return { statistic, z, p: isSmall ? exactSignedRank(sizes, statistic) : twoTailedNormal(z) };
}

/** Counts the sign patterns by their rank sum, in half ranks, since ties give halves. */
function exactSignedRank(sizes: Float64Array, statistic: number): number {
  const tail = 2 * Math.min(statistic, sum(sizes) - statistic);
  const patterns = new Float64Array(tail + 1);
  patterns[0] = 1;
  for (const size of sizes) {
    for (let total = tail; total >= 2 * size; total--)
      patterns[total] += patterns[total - 2 * size];
  }
  return Math.min(1, (2 * sum(patterns)) / 2 ** sizes.length);
}

/**
 * The rank-sum test of independent samples, by the normal approximation, corrected for ties but not
 * for continuity. The statistic is Mann and Whitney's U for the first sample. `zeros` gives how many
 * zeros each sample has beside its listed values, so that a sparse one costs only its entries.
 */
export function wilcoxonRankSum(
  first: ArrayLike<number>,
  second: ArrayLike<number>,
  zeros: readonly [number, number] = [0, 0],
): TestResult {
  const pooled = new Float64Array(first.length + second.length);
  pooled.set(first);
  pooled.set(second, first.length);
  const unlisted = zeros[0] + zeros[1];
  const signs = pooled.map(Math.sign);
  const centred = deviations(ranks(pooled)).map((rank, at) => rank + (signs[at] * unlisted) / 2);
  const ofZero = -sum(signs) / 2;
  const size = pooled.length + unlisted;
  const pairs = (first.length + zeros[0]) * (second.length + zeros[1]);
  const excess = sum(centred.subarray(0, first.length)) + zeros[0] * ofZero;
  const variance = (pairs * (dot(centred, centred) + unlisted * ofZero ** 2)) / (size * (size - 1));
  const z = standardize(excess, variance);
  return { statistic: excess + pairs / 2, z, p: twoTailedNormal(z) };
}

function standardize(excess: number, variance: number): number {
  return variance > 0 ? excess / Math.sqrt(variance) : 0;
}

/** Holm's (1979) correction of a family of p-values, in their given order. */
export function holm(pValues: ArrayLike<number>): Float64Array {
  const adjusted = new Float64Array(pValues.length);
  let floor = 0;
  descendingOrder(pValues)
    .reverse()
    .forEach((index, smaller) => {
      floor = Math.max(floor, Math.min(1, (pValues.length - smaller) * pValues[index]));
      adjusted[index] = floor;
    });
  return adjusted;
}

/** The percentile bootstrap interval of a mean. */
export function bootstrapInterval(
  values: ArrayLike<number>,
  { confidence = 0.95, samples = 1000, seed = 1 }: BootstrapOptions = {},
): { low: number; high: number } {
  const random = createRandom(seed);
  const means = new Float64Array(samples).map(() => {
    let total = 0;
    for (let draw = 0; draw < values.length; draw++) {
      total += values[randomInteger(random, values.length)];
    }
    return total / values.length;
  });
  const tail = (1 - confidence) / 2;
  return { low: quantile(means, tail), high: quantile(means, 1 - tail) };
}
