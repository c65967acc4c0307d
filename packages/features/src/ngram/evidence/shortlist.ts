import {
  Candidate,
  defineAnnotator,
  needNovelty,
  needReadability,
  positionOf,
  Standing,
  unitsOf,
} from '@sumwright/core';
import { descendingOrder, range } from '@sumwright/numerics';
import { needCensus } from './census.js';
import { LENGTH_PRIOR, needCentrality } from './centrality.js';
import { needRelevance } from './relevance.js';
import { scaled } from './stem-space.js';

/** The shortlist has at least this many words, and this many times the budget. */
const LEAST_WORDS = 1200;
const BUDGETS = 7;

/** Most sentences have no chance, and weighing their n-grams would triple the time in the trees. */
export const shortlist = defineAnnotator({
  name: 'shortlist',
  description: 'The n-grams of the sentences that cheap scores give a chance of being chosen.',
  uses: ['budget'],
  needs: {
    census: needCensus(),
    centrality: needCentrality(),
    relevance: needRelevance(),
    readability: needReadability(),
    novelty: needNovelty(),
  },
  annotate({ analysis, budget, needs: { census, centrality, relevance, readability, novelty } }) {
    const { standing } = readability;
    const { words } = analysis.sentences;
    const { count, offsets, ids, content } = unitsOf(analysis, 'ngram');
    // Keywords have no budget, and are drawn from all stems.
    if (!budget)
      return range(analysis.stems.text.length).filter((id) => content[id] && census.counts[id]);
    const topical = scaled(
      centrality.space
        .sums(census.counts.subarray(0, analysis.stems.text.length).map(Math.log1p))
        .map((sum, sentence) => sum / (words[sentence] + LENGTH_PRIOR)),
    );
    const promise = topical.map((score, at) => {
      if (!census.counted[at] || novelty.told[at]) return -Infinity;
      const plain =
        score + centrality.central[at] + centrality.echoed[at] + centrality.leadLike[at] / 2;
      const early = 1 / (1 + positionOf(analysis, at));
      const asked = relevance
        ? relevance.direct[at] +
          2 * relevance.direct[at] ** 2 +
          relevance.near[at] +
          relevance.far[at]
        : 0;
      const handicap =
        standing[at] === Standing.UNFIT ? 10 : standing[at] === Standing.DEPENDS ? 0.7 : 0;
      return plain + early + asked - handicap;
    });

    const isListed = new Uint8Array(count);
    let [listedWords, spent] = [0, 0];
    for (const sentence of descendingOrder(promise)) {
      const isEnough = listedWords >= LEAST_WORDS && spent >= BUDGETS * budget.capacity;
      if (isEnough || promise[sentence] === -Infinity) break;
      const cost = budget.cost(new Candidate(analysis, sentence));
      // Trimming may yet make it fit, but not if it is far too long.
      if (!budget.allows(0, cost / 2)) continue;
      listedWords += words[sentence];
      spent += cost;
      for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) isListed[ids[at]] = 1;
    }
    return range(count).filter((id) => isListed[id]);
  },
});
