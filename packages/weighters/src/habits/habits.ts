import { defineWeighter, need, refSchema, weightsAs, z } from '@sumwright/core';
import { range } from '@sumwright/numerics';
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
    rows: refSchema.optional().describe('An annotator that lists the only n-grams to look up.'),
    target: refSchema.default('reference-share'),
  },
  adjustable: ['corrects', 'rows'],
  trainable: ({ stage }) => ({
    stage,
    withoutQuery: true,
    shipped: { use: 'shipped-model', recipe: 'default' },
  }),
  needs: ({ corrects, rows, target }) => ({
    rows: rows === undefined ? [] : [need.annotator<Int32Array>(rows)],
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
  weigh: ({ analysis, units, fitted, needs }) =>
    shiftsOf(fitted.parameters as HabitTable, analysis, needs.rows[0] ?? range(units.count)),
});
