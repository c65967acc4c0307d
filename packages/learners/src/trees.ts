import { defineLearner, z } from '@sumwright/core';
import { assertProbabilities, rowWeights } from './training-set.js';
import { boost } from './trees/boost.js';
import { losses } from './trees/losses.js';
import { MOST_LEAVES, scoreRows } from './trees/score.js';

const share = () => z.number().positive().max(1);

export const trees = defineLearner({
  name: 'trees',
  description: 'Gradient-boosted regression trees; predicts the target.',
  options: {
    loss: z.enum(['squared', 'logistic']).default('squared'),
    trees: z.int().positive().default(200),
    leaves: z.int().min(2).max(MOST_LEAVES).default(24),
    learningRate: share().default(0.05),
    minLeaf: z.int().positive().default(20).describe('Fewest sampled rows in a leaf.'),
    l2: z.number().min(0).default(1).describe('Penalty on squared leaf values.'),
    rowShare: share().default(0.5).describe('Share of the rows that each tree sees.'),
    columnShare: share().default(0.8).describe('Share of the columns that each tree sees.'),
    bins: z.int().min(2).max(256).default(64).describe('Most ranges that a column is cut into.'),
    seed: z.int().default(1),
  },
  fit(set) {
    if (set.options.loss === 'logistic') assertProbabilities(set.targets);
    return boost(set.table, set.targets, rowWeights(set), set.options);
  },
  predict: ({ table, parameters, options }) =>
    scoreRows(parameters, table).map(losses[options.loss].predict),
});
