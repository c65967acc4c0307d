import { defineMeasure } from '@sumwright/core';

export const sample = defineMeasure({
  name: 'sample',
  description: 'UTF-8 bytes, with one line break between sentences.',
  load: () => ({ cost: ({ line }) => new TextEncoder().encode(line).length + 1, separator: 1 }),
});
