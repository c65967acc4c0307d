import type { Analysis } from './analysis.js';
import { type Unit, unitsOf } from './units.js';

/** A weighter's result: one number for each unit of the cluster. */
export interface Weights {
  readonly unit: Unit;
  readonly values: Float64Array;
}

/**
 * Carries values from one kind of unit to another. A token takes the value of the word, stem or
 * sentence that it belongs to, and a unit takes the mean over its tokens, punctuation aside.
 */
export function convert(
  analysis: Analysis,
  values: ArrayLike<number>,
  from: Unit,
  to: Unit,
): Float64Array {
  const { tokens, words, sentences } = analysis;
  const { offsets, ids, firstToken } = unitsOf(analysis, 'word');
  const sums = new Float64Array(tokens.count + 1);
  const sizes = new Int32Array(tokens.count + 1);
  for (let sentence = 0; sentence < sentences.count; sentence++) {
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      const id = from === 'sentence' ? sentence : from === 'word' ? ids[at] : words.stem[ids[at]];
      sums[firstToken[at]] = values[id];
      sizes[firstToken[at]] = 1;
    }
  }
  const target = unitsOf(analysis, to);
  const result = new Float64Array(target.count);
  const seen = new Int32Array(target.count);
  target.ids.forEach((id, at) => {
    for (let token = target.firstToken[at]; token <= target.lastToken[at]; token++) {
      result[id] += sums[token];
      seen[id] += sizes[token];
    }
  });
  return result.map((sum, id) => (seen[id] > 0 ? sum / seen[id] : 0));
}

/** The weights as values of the given unit, converted if they are of another. */
export const weightsAs = (analysis: Analysis, weights: Weights, unit: Unit): Float64Array =>
  weights.unit === unit ? weights.values : convert(analysis, weights.values, weights.unit, unit);
