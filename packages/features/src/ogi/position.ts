import { defineFeature, positionOf } from '@sumwright/core';
import { rankingColumns } from './ranking-columns.js';

/** Feature 9 of Table 1 in Fisher and Roark 2008. */
export const position = defineFeature({
  name: 'position',
  description: "The reciprocal of a sentence's place in its document: 1, 1/2, 1/3 and so on.",
  unit: 'sentence',
  options: { neighbours: true },
  extract({ analysis, units, options }) {
    const values = new Float32Array(units.count).map((_, at) => 1 / (1 + positionOf(analysis, at)));
    return rankingColumns(analysis, { reciprocal: values }, options.neighbours);
  },
});
