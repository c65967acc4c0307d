import { defineSelector } from '@sumwright/core';

export const sample = defineSelector({
  name: 'sample',
  description: 'Takes the heaviest sentences that fit.',
  select({ candidates, budget, score }) {
    const scored = candidates.map((candidate) => ({ candidate, score: score(candidate) }));
    const selection = budget.open();
    for (const { candidate, score } of scored.sort((a, b) => b.score - a.score)) {
      if (selection.fits(candidate)) selection.add(candidate, score);
    }
    return selection.choices;
  },
});
