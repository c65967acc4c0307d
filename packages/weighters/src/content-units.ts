import { defineAnnotator, UNITS, unitsOf, z } from '@sumwright/core/runtime';
import { range } from '@sumwright/numerics';

export const contentUnits = defineAnnotator({
  name: 'content-units',
  description: 'The ids of the units that hold more than stop words.',
  options: { unit: z.enum(UNITS).default('word') },
  annotate({ analysis, options }) {
    const { count, content } = unitsOf(analysis, options.unit);
    return range(count).filter((id) => content[id]);
  },
});
