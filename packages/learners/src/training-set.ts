import { SumwrightError, type TrainingSet } from '@sumwright/core';

/** Each row's weight. Refuses a training set from which nothing can be learned. */
export function rowWeights({ table, weights }: TrainingSet): Float64Array {
  const all = weights ?? new Float64Array(table.rowCount).fill(1);
  if (all.some((weight) => weight > 0)) return all;
  const message = 'There is nothing to learn from: the training clusters gave no examples.';
  throw new SumwrightError('empty-input', message);
}

/** Cross-entropy has no minimum for a target outside [0, 1]. */
export function assertProbabilities(targets: Float64Array): void {
  const stray = targets.find((target) => !(target >= 0 && target <= 1));
  if (stray === undefined) return;
  throw new SumwrightError(
    'invalid-recipe',
    `The logistic loss needs targets from 0 to 1, but one is ${stray}. ` +
      'Choose another target, or the learner "trees" with the loss "squared".',
  );
}
