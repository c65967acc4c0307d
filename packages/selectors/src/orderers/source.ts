import { defineOrderer } from '@sumwright/core';

export const source = defineOrderer({
  name: 'source',
  description: 'By document, then by position in it.',
  order: ({ choices }) => choices.toSorted((a, b) => a.candidate.sentence - b.candidate.sentence),
});
