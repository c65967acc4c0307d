import { defineWeighter, need, refSchema, weightsAs, z } from '@sumwright/core';
import { fitHabits, type Observation } from './fit.js';
import { type HabitTable, shiftsOf } from './table.js';

/** Trees never see which word an n-gram is, so what they miss word by word is fitted after them. */
export const habits = defineWeighter({
  name: 'habits',
  description: 'How much more than expected people write an n-gram in a summary, as log-odds.',
  unit: 'ngram',
  english: true,
  options: {
    stage: z.string().default('habits').describe('The name of its part of the model file.'),
    corrects: refSchema.optional().describe('What sets the expectation. `learned` names itself.'),
    target: refSchema.default('reference-share'),
  },
  adjustable: ['corrects'],
  trainable: ({ stage }) => ({
    stage,
    withoutQuery: true,
    shipped: { use: 'shipped-model', recipe: 'default' },
  }),
  needs: ({ corrects, target }) => ({
    corrects: corrects === undefined ? [] : [need.when('training', need.weighter(corrects))],
    target: need.when('training', need.target(target)),
  }),
  examples({ analysis, units, needs: { corrects, target } }): Observation[] | undefined {
    const [expected] = corrects;
    if (expected?.unit !== 'ngram' || !target) return undefined;
    const targets = weightsAs(analysis, target, 'ngram');
    const { text } = analysis.stems;
    const stemsOf = (id: number) =>
      id < text.length || !units.pairs
        ? [id]
        : [units.pairs.left[id - text.length], units.pairs.right[id - text.length]];
    return [...expected.values.keys()]
      .filter((id) => expected.values[id] > 0)
      .map((id) => {
        const [first, second] = stemsOf(id).map((stem) => text[stem]);
        return { first, second, target: targets[id], prediction: expected.values[id] };
      });
  },
  fit: ({ examples, weights }) => fitHabits(examples, weights),
  weigh: ({ analysis, fitted }) => shiftsOf(fitted.parameters as HabitTable, analysis),
});
