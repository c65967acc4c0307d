import { countWords, defineMetric } from '@sumwright/core';

export const sample = defineMetric({
  name: 'sample',
  description: 'The length of the summary against the mean length of the references.',
  score: ({ summary, references }) => ({
    ratio: (countWords(summary) * references.length) / (countWords(references.join(' ')) || 1),
  }),
});
