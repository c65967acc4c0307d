import { defineLearner, z } from '@sumwright/core';
import { sigmoid } from '@sumwright/numerics';
import { linearScores } from './linear/linear-model.js';
import { fitLogistic } from './linear/logistic-regression.js';
import { assertProbabilities, rowWeights } from './training-set.js';

export const logistic = defineLearner({
  name: 'logistic',
  description: 'Logistic regression with an L2 penalty; predicts probabilities.',
  options: {
    l2: z
      .number()
      .positive()
      .default(1)
      .describe('Penalty on squared weights; 1 / C in LIBLINEAR.'),
    maxIterations: z.int().positive().default(300),
    tolerance: z.number().positive().default(1e-5).describe('Share of the first gradient left.'),
    newtonColumns: z.int().min(0).default(40).describe('Most columns for exact Newton steps.'),
  },
  fit(set) {
    assertProbabilities(set.targets);
    return fitLogistic(set.table, set.targets, rowWeights(set), set.options);
  },
  predict: ({ table, parameters }) => linearScores(parameters, table).map(sigmoid),
});
