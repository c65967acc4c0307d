import { countsIn, defineTarget } from '@sumwright/core';

/** The label of Hong and Nenkova 2014, section 7. */
export const inAnyReference = defineTarget({
  name: 'in-any-reference',
  description: '1 for a word that at least one reference holds.',
  unit: 'word',
  uses: ['references'],
  label({ analysis, units, references }) {
    const counts = references.map((reference) => countsIn(reference.analysis, analysis, 'word'));
    return new Float64Array(units.count).map((_, word) => +counts.some((of) => of[word] > 0));
  },
});
