import { defineFilter, needNovelty } from '@sumwright/core';

export const unseen = defineFilter({
  name: 'unseen',
  description: 'Drops sentences that the seen text has told, also in slightly other words.',
  strict: true,
  needs: { novelty: needNovelty() },
  keep:
    ({ needs: { novelty } }) =>
    ({ sentence }) =>
      !novelty.told[sentence],
});
