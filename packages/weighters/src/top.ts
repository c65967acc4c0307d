import {
  defineWeighter,
  need,
  rankContent,
  refSchema,
  weightsAs,
  z,
} from '@sumwright/core/runtime';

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
  weigh({ analysis, units, needs, options: { count, above = -Infinity, binary } }) {
    const inner = weightsAs(analysis, needs.inner, 'word');
    const weights = new Float64Array(units.count);
    for (const word of rankContent(units, inner).subarray(0, count)) {
      if (inner[word] > above) weights[word] = binary ? 1 : inner[word];
    }
    return weights;
  },
});
