import { defineWeighter, needBackground } from '@sumwright/core';
import { logLikelihoodRatio } from '@sumwright/numerics';

/** Lin and Hovy's topic signatures (Hong and Nenkova 2014, section 4.2). */
export const llr = defineWeighter({
  name: 'llr',
  description: 'Log-likelihood ratio of a word here against news at large; 0 if it is rarer here.',
  unit: 'word',
  needs: { background: needBackground() },
  weigh({ units, needs: { background } }) {
    const total = units.ids.length;
    return new Float64Array(units.counts).map((count, word) => {
      if (count === 0) return 0;
      const place = background.word.find(units.label(word));
      const usual = place < 0 ? 0 : background.word.counts[place];
      return count / total > usual / background.tokens
        ? logLikelihoodRatio(count, total - count, usual, background.tokens - usual)
        : 0;
    });
  },
});
