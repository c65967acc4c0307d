import { defineResource, z } from '@sumwright/core';

export const sample = defineResource({
  name: 'sample',
  description: 'A set of words, made once and shared by all who need it.',
  options: { words: z.array(z.string()).default(['however', 'therefore']) },
  load: ({ options }) => new Set(options.words),
});
