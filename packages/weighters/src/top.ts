import { defineWeighter, need, refSchema, weightsAs, z } from '@sumwright/core';
import { topIndices } from '@sumwright/numerics';

/** Keywords in place of graded weights (Gupta, Nenkova and Jurafsky 2007). */
export const top = defineWeighter({
  name: 'top',
  description: "Keeps only another weighter's heaviest content words.",
  unit: 'word',
  options: {
    of: refSchema.describe('A weighter.'),
    count: z.int().positive().optional().describe('How many words to keep at most.'),
    above: z.number().optional().describe('The weight that a word must exceed.'),
    binary: z.boolean().default(false).describe('Whether each kept word weighs 1.'),
  },
  needs: ({ of }) => ({ inner: need.weighter(of) }),
  weigh({ analysis, units, needs, options: { count = units.count, above = -Infinity, binary } }) {
    const eligible = weightsAs(analysis, needs.inner, 'word').map((weight, word) =>
      units.content[word] ? weight : -Infinity,
    );
    const weights = new Float64Array(units.count);
    for (const word of topIndices(eligible, count)) {
      if (eligible[word] > above) weights[word] = binary ? 1 : eligible[word];
    }
    return weights;
  },
});
