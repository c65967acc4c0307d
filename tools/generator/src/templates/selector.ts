import { defineSelector, weightsAs } from '@sumwright/core';

export const sample = defineSelector({
  name: 'sample',
  description: 'Takes the heaviest sentences that fit.',
  select({ analysis, candidates, budget, weights }) {
    const scores = weightsAs(analysis, weights(), 'sentence');
    const selection = budget.open();
    for (const candidate of candidates.toSorted(
      (a, b) => scores[b.sentence] - scores[a.sentence],
    )) {
      if (selection.fits(candidate)) selection.add(candidate, scores[candidate.sentence]);
    }
    return selection.choices;
  },
});
