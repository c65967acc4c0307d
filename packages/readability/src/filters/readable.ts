import { defineFilter, needReadability, Standing } from '@sumwright/core';

export const readable = defineFilter({
  name: 'readable',
  description: 'Drops fragments, halves of quotations, bylines, captions and "Read more".',
  needs: { readability: needReadability() },
  keep:
    ({ needs: { readability } }) =>
    ({ sentence }) =>
      readability.standing[sentence] !== Standing.UNFIT,
});
