import { defineTarget } from '@sumwright/core';

export const sample = defineTarget({
  name: 'sample',
  description: 'How many of the references hold a word.',
  unit: 'word',
  uses: ['references'],
  label: ({ analysis, references }) =>
    analysis.words.text.map(
      (word) => references.filter((reference) => reference.analysis.words.ids.has(word)).length,
    ),
});
