import { sum } from './vectors.js';

export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Shares that add up to 1, each in proportion to the exponential of its score. */
export function softmax(scores: ArrayLike<number>): Float64Array {
  const copy = new Float64Array(scores);
  const greatest = copy.reduce((left, right) => Math.max(left, right), -Infinity);
  const masses = copy.map((score) => Math.exp(score - greatest));
  const total = sum(masses);
  return masses.map((mass) => mass / total);
}

/** The chance that a standard normal variable is further from 0 than `z`. */
export function twoTailedNormal(z: number): number {
  const distance = Math.abs(z);
  const density = Math.exp(-(distance ** 2) / 2) / Math.sqrt(2 * Math.PI);
  if (distance < 3) {
    let series = 0;
    for (let term = distance, odd = 3; series + term !== series; odd += 2) {
      series += term;
      term *= distance ** 2 / odd;
    }
    return 1 - 2 * density * series;
  }
  // Laplace's continued fraction keeps its relative precision far into the tail.
  let fraction = distance;
  for (let depth = 60; depth > 0; depth--) fraction = distance + depth / fraction;
  return (2 * density) / fraction;
}

/**
 * Dunning's (1993) statistic, -2 log λ, for the table of counts [[a, b], [c, d]]. For a word: its
 * count and that of all other words in the input, then the same two in the background.
 */
export function logLikelihoodRatio(a: number, b: number, c: number, d: number): number {
  const total = a + b + c + d;
  const statistic =
    surprise(a, ((a + b) * (a + c)) / total) +
    surprise(b, ((a + b) * (b + d)) / total) +
    surprise(c, ((c + d) * (a + c)) / total) +
    surprise(d, ((c + d) * (b + d)) / total);
  return Math.max(0, 2 * statistic);
}

function surprise(observed: number, expected: number): number {
  return observed > 0 ? observed * Math.log(observed / expected) : 0;
}
