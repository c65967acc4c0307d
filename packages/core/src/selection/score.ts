import type { Analysis } from '../analysis/analysis.js';
import type { Weights } from '../analysis/conversion.js';
import { unitsOf } from '../analysis/units.js';
import type { Candidate } from './candidate.js';

/** Gives the mean weight of a candidate's units, whatever the weighter's unit. Stop words count 0. */
export const scorerOf =
  (analysis: Analysis, weights: () => Weights) =>
  (candidate: Candidate): number => {
    const { unit, values } = weights();
    const units = unitsOf(analysis, unit);
    const ids = candidate.idsOf(units);
    let sum = 0;
    for (const id of ids) if (units.content[id]) sum += values[id];
    return sum / Math.max(ids.length, 1);
  };
