import { defineOrderer } from '@sumwright/core';

export const sample = defineOrderer({
  name: 'sample',
  description: 'Puts the highest score first.',
  order: ({ choices }) => choices.toSorted((a, b) => b.score - a.score),
});
