import { defineFeature, need, refSchema, weightsAs, z } from '@sumwright/core';
import { softmax as softmaxOf } from '@sumwright/numerics';

export const SOFTMAX_COLUMN = 'score';

/** How the second ranker of `reranked` reads the first (Fisher and Roark 2008, section 2.2.2). */
export const softmax = defineFeature({
  name: 'softmax',
  description: "Another weighter's scores of the sentences, as shares that add up to 1.",
  unit: 'sentence',
  options: {
    weighter: refSchema.default('lexrank'),
    temperature: z.number().positive().default(1).describe('Divides the scores first.'),
  },
  adjustable: ['weighter'],
  needs: ({ weighter }) => ({ weights: need.weighter(weighter) }),
  extract({ analysis, options, needs }) {
    const scores = weightsAs(analysis, needs.weights, 'sentence');
    return { [SOFTMAX_COLUMN]: softmaxOf(scores.map((score) => score / options.temperature)) };
  },
});
