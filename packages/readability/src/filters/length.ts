import { defineFilter, z } from '@sumwright/core';

export const length = defineFilter({
  name: 'length',
  description: 'Drops sentences with too few or too many words.',
  options: { min: z.int().min(0).default(0), max: z.int().positive().optional() },
  keep:
    ({ options: { min, max = Infinity } }) =>
    ({ words }) =>
      words >= min && words <= max,
});
