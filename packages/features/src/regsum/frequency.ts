import {
  type ColumnValues,
  defineFeature,
  documentCounts,
  nameOf,
  need,
  rankContent,
  refSchema,
  weightsAs,
  z,
} from '@sumwright/core/runtime';
import { indicator } from './indicators.js';

const steps = (from: number, to: number, step: number) =>
  Array.from({ length: (to - from) / step + 1 }, (_, at) => from + at * step);

/** The paper's footnote 6 counts 33 values but lists 32. The 5 is ours. */
const CUTOFFS = [
  5,
  10,
  15,
  ...steps(20, 200, 10),
  ...steps(220, 300, 20),
  ...steps(350, 500, 50),
  600,
  700,
];

/** Hong and Nenkova 2014, section 7.1. */
export const frequency = defineFeature({
  name: 'frequency',
  description: "Each weighter's score, whether the word is in its top k, and document frequency.",
  unit: 'word',
  options: {
    weighters: z.array(refSchema).default(['prob', 'llr']),
    cutoffs: z.array(z.int().positive()).default(CUTOFFS),
  },
  needs: ({ weighters }) => ({ weights: weighters.map((weighter) => need.weighter(weighter)) }),
  extract({ analysis, units, options, needs }) {
    const columns = new Map<string, ColumnValues>([['documents', documentCounts(analysis, units)]]);
    needs.weights.forEach((weights, at) => {
      const name = nameOf(options.weighters[at]);
      const values = weightsAs(analysis, weights, 'word');
      const ranked = rankContent(units, values);
      columns.set(name, values);
      for (const cutoff of options.cutoffs) {
        columns.set(`${name}-top-${cutoff}`, indicator(ranked.slice(0, cutoff).sort()));
      }
    });
    return columns;
  },
});
