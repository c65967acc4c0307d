import { defineFilter } from '@sumwright/core';

export const sample = defineFilter({
  name: 'sample',
  description: 'Drops questions.',
  keep: () => (candidate) => !candidate.text.endsWith('?'),
});
