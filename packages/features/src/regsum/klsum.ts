import { Budget, candidatesOf, defineFeature, need, refSchema, z } from '@sumwright/core/runtime';

/** Hong and Nenkova 2014, section 7.2. */
export const klsum = defineFeature({
  name: 'klsum',
  description: "Whether, and how often, a word occurs in the cluster's KLSUM summary.",
  unit: 'word',
  options: {
    words: z.int().positive().default(100).describe("That summary's length, whatever the budget."),
    selector: refSchema.default('kl'),
    filter: refSchema.default({ use: 'length', min: 9 }),
  },
  needs: ({ selector, filter }) => ({
    select: need.selector(selector),
    keep: need.filter(filter),
    prob: need.weighter('prob'),
  }),
  extract({ analysis, units, options, needs }) {
    const choices = needs.select({
      candidates: candidatesOf(analysis).filter(needs.keep),
      budget: new Budget(options.words, true),
      weights: () => needs.prob,
    });
    const counts = new Float32Array(units.count);
    for (const { candidate } of choices) for (const word of candidate.idsOf(units)) counts[word]++;
    return { present: counts.map(Math.sign), count: counts };
  },
});
