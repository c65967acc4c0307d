import { defineLearner, unknownName, z } from '@sumwright/core/runtime';
import { sum } from '@sumwright/numerics';
import { linearScores } from './linear/linear-model.js';
import { cutIntoRanks, fitPerceptronRanking } from './linear/perceptron-ranking.js';
import { rowWeights } from './training-set.js';

export const prank = defineLearner({
  name: 'prank',
  description: 'Averaged perceptron ranking (Crammer and Singer); predicts a score.',
  options: {
    shares: z
      .array(z.number().positive())
      .min(1)
      .max(99)
      .refine((shares) => sum(shares) < 1, 'the shares must leave some rows for the lowest rank')
      .default([0.1, 0.3])
      .describe("The share of a cluster's rows in each rank, best first, but for the lowest."),
    epochs: z.int().positive().default(10),
    seed: z.int().default(1),
    fixed: z.record(z.string(), z.number()).default({}).describe('Given weights, by column name.'),
  },
  fit(set) {
    const { table, targets, groups, options } = set;
    const weights = rowWeights(set);
    const names = table.columns.map(({ name }) => name);
    const stray = Object.keys(options.fixed).find((name) => !names.includes(name));
    if (stray !== undefined) throw unknownName('fixed column', stray, names);
    const rowRanks = cutIntoRanks(targets, groups, options.shares);
    return fitPerceptronRanking(table, rowRanks, weights, options);
  },
  predict: ({ table, parameters }) => linearScores(parameters, table),
});
