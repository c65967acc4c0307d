import { definePlugin, defineWeighter, need, refSchema, weightsAs, z } from '@sumwright/core';

export const figures = defineWeighter({
  name: 'figures',
  description: "Another weighter's weights, raised for words that hold a digit.",
  unit: 'word',
  options: {
    of: refSchema.default('prob'),
    factor: z
      .number()
      .positive()
      .default(3)
      .describe('What the weight of a figure is multiplied by.'),
  },
  needs: ({ of }) => ({ base: need.weighter(of) }),
  weigh: ({ analysis, units, options, needs }) =>
    weightsAs(analysis, needs.base, 'word').map((weight, word) =>
      /\d/.test(units.label(word)) ? weight * options.factor : weight,
    ),
});

export default definePlugin({
  name: 'sumwright-plugin-figures',
  core: '>=0.1.0 <1',
  components: [figures],
  recipes: {
    figures: {
      description: 'Frequent words, and figures above all.',
      extends: 'prob',
      weighter: 'figures',
    },
  },
});
