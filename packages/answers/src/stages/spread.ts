import type { Matches } from '../matching/matches.js';

/** How the query's terms are spread over the whole cluster. */
export function spreadOf({ inPassage, inSentence, general, terms, best }: Matches) {
  const holders = new Float64Array(terms.length);
  let full = 0;
  for (let passage = 0; passage < inPassage.count; passage++) {
    for (let term = 0; term < terms.length; term++) {
      if (inPassage.at(passage, term) === 1) holders[term]++;
    }
    if (inPassage.cover(passage, general) > 0.75) full++;
  }
  const weighted = (valueOf: (term: number) => number) =>
    general.reduce((sum, weight, term) => sum + weight * valueOf(term), 0);
  return {
    /** The share of the query that stands anywhere, in like words and in the same. */
    anywhere: weighted((term) => best[term]),
    exactly: weighted((term) => Number(best[term] === 1)),
    /** The rarity of the rarest term that stands nowhere. */
    absent: Math.max(0, ...terms.map(({ rarity }, term) => rarity * (1 - best[term]))),
    /** The mean share of the passages that hold a term, and the logarithm of their number. */
    spread: weighted((term) => holders[term] / inPassage.count),
    holders: weighted((term) => Math.log1p(holders[term])),
    /** The logarithm of the number of passages that have nearly all of the query. */
    full: Math.log1p(full),
    size: Math.log(inSentence.count),
  };
}
