import {
  type ColumnValues,
  defineFeature,
  GLOBAL_SCORE_NAMES,
  GLOBAL_SCORES,
  needGlobalScores,
  z,
} from '@sumwright/core/runtime';
import { contentIds, indicator } from './indicators.js';

/** Hong and Nenkova 2014, section 7.3, with the cut-offs of its footnote 7. */
export const globalRanks = defineFeature({
  name: 'global-ranks',
  description: 'Whether a word is in the top or bottom k of all news words, by each global score.',
  unit: 'word',
  options: {
    scores: z
      .array(z.enum(GLOBAL_SCORE_NAMES))
      .default(['kl-abstract', 'kl-article', 'difference', 'ratio', 'article']),
    cutoffs: z.array(z.int().positive()).default([100, 200, 500, 1000, 2000, 5000, 10000]),
  },
  needs: { models: needGlobalScores() },
  /** A word must beat the score at rank k + 1, so a tie that the cut would split is left out whole. */
  load({ options: { scores, cutoffs }, needs }) {
    const { abstract, article } = needs.models.word;
    return scores.map((name) => {
      const score = GLOBAL_SCORES[name];
      const values = new Float64Array(abstract).map((inAbstracts, at) =>
        score(inAbstracts, article[at]),
      );
      const ascending = values.slice(1).sort();
      const bounds = cutoffs.map((cutoff) => ({
        cutoff,
        top: ascending.at(-1 - cutoff) ?? -Infinity,
        bottom: ascending.at(cutoff) ?? Infinity,
      }));
      return { name, values, bounds };
    });
  },
  extract({ units, needs, loaded }) {
    const { find } = needs.models.word;
    const places = new Int32Array(units.count);
    const listed = contentIds(units).filter((word) => (places[word] = find(units.label(word))) > 0);
    const columns = new Map<string, ColumnValues>();
    const [high, low] = [new Int32Array(listed.length), new Int32Array(listed.length)];
    for (const { name, values, bounds } of loaded) {
      const scores = listed.map((word) => values[places[word]]);
      for (const { cutoff, top, bottom } of bounds) {
        let highs = 0;
        let lows = 0;
        for (let at = 0; at < scores.length; at++) {
          if (scores[at] > top) high[highs++] = listed[at];
          if (scores[at] < bottom) low[lows++] = listed[at];
        }
        columns.set(`${name}-top-${cutoff}`, indicator(high.slice(0, highs)));
        columns.set(`${name}-bottom-${cutoff}`, indicator(low.slice(0, lows)));
      }
    }
    return columns;
  },
});
