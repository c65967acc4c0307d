import { defineTarget, project, z } from '@sumwright/core';

export const referenceShare = defineTarget({
  name: 'reference-share',
  description: 'The share of the references that hold a unit.',
  options: { unit: z.enum(['word', 'stem', 'ngram']).default('ngram') },
  unit: ({ unit }) => unit,
  uses: ['references'],
  label({ analysis, units, references, options: { unit } }) {
    const holders = new Float64Array(units.count);
    for (const reference of references) {
      for (const id of project(reference.analysis, analysis, unit)) if (id >= 0) holders[id]++;
    }
    return holders.map((count) => count / Math.max(references.length, 1));
  },
});
