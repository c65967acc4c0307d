import { type Analysis, type Lists, stemIndexOf } from '@sumwright/core';
import type { Census } from './census.js';

/** The counted sentences as sets of content stems, each weighted by its rarity among them. */
export class StemSpace {
  readonly rarity: Float32Array;
  private readonly stemsOf: Lists;
  private readonly norms: Float32Array;

  constructor(
    analysis: Analysis,
    private readonly census: Census,
  ) {
    const total = census.sentences.length;
    this.stemsOf = stemIndexOf(analysis).stemsOf;
    this.rarity = census.counts
      .subarray(0, analysis.stems.text.length)
      .map((count) => Math.log(1 + total / Math.max(count, 1)));
    this.norms = this.sums(this.rarity.map((rarity) => rarity * rarity)).map(Math.sqrt);
  }

  /** For each sentence, the sum of a value over its stems. */
  sums(values: ArrayLike<number>): Float32Array {
    const { offsets, items } = this.stemsOf;
    const sums = new Float32Array(offsets.length - 1);
    for (let sentence = 0; sentence < sums.length; sentence++) {
      let sum = 0;
      for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) sum += values[items[at]];
      sums[sentence] = sum;
    }
    return sums;
  }

  /** Each sentence's summed cosines with the others, as they are weighted; the highest is 1. */
  closenessTo(weights: ArrayLike<number>): Float32Array {
    const { offsets, items } = this.stemsOf;
    const { rarity, norms, census } = this;
    const centre = new Float32Array(rarity.length);
    for (const sentence of census.sentences) {
      const share = weights[sentence] / norms[sentence];
      for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
        centre[items[at]] += share * rarity[items[at]] ** 2;
      }
    }
    const closeness = this.sums(centre);
    for (let sentence = 0; sentence < closeness.length; sentence++) {
      const isCounted = census.counted[sentence] && norms[sentence] > 0;
      closeness[sentence] = isCounted
        ? closeness[sentence] / norms[sentence] - weights[sentence]
        : 0;
    }
    return scaled(closeness);
  }
}

/** What is left of a sum of floats that should cancel. */
const ROUNDING = 1e-5;

/** Divides in place by the highest value. */
export function scaled(values: Float32Array): Float32Array {
  let highest = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > highest) highest = values[at];
  for (let at = 0; at < values.length; at++)
    values[at] = values[at] > ROUNDING ? values[at] / highest : 0;
  return values;
}
