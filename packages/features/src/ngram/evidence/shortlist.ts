import {
  type Analysis,
  type Budget,
  Candidate,
  defineAnnotator,
  defineWeighter,
  IntList,
  need,
  needNovelty,
  needReadability,
  Standing,
  unitsOf,
} from '@sumwright/core/runtime';
import { descendingOrder, range } from '@sumwright/numerics';
import { needPromise } from '../../sentence/promise.js';
import { needCensus } from './census.js';

/** The shortlist has this many times the budget, within these bounds in words. */
const BUDGETS = 6;
const WORDS = { least: 700, most: 1500 };

export const needShortlist = () => need.annotator<Int32Array>('shortlist');

/** What is left of the promise of a sentence that needs the one before it, or is no statement. */
const HANDICAPS: Readonly<Record<number, number>> = {
  [Standing.DEPENDS]: 0.7,
  [Standing.UNFIT]: 0.01,
};

/** The sentences that may be chosen, the most promising first. */
interface Prospects {
  readonly order: Int32Array;
  readonly promise: Float32Array;
}

const needProspects = () => need.annotator<Prospects>('prospects');

export const prospects = defineAnnotator({
  name: 'prospects',
  description: 'The sentences that are neither copies nor seen, the most promising first.',
  needs: {
    census: needCensus(),
    readability: needReadability(),
    novelty: needNovelty(),
    rated: needPromise(),
  },
  annotate({ needs: { census, readability, novelty, rated } }): Prospects {
    const promise = rated.map((own, at) => own * (HANDICAPS[readability.standing[at]] ?? 1));
    const order = descendingOrder(promise).filter((at) => census.counted[at] && !novelty.told[at]);
    return { order, promise };
  },
});

/** The first sentences that together are worth choosing among, up to `mostWords` of them. */
function* leading(analysis: Analysis, { order }: Prospects, budget: Budget, mostWords: number) {
  let [words, spent] = [0, 0];
  for (const sentence of order) {
    if (words >= mostWords || (words >= WORDS.least && spent >= BUDGETS * budget.capacity)) return;
    const cost = budget.cost(new Candidate(analysis, sentence));
    // Trimming may yet make it fit, but not if it is far too long.
    if (!budget.allows(0, cost / 2)) continue;
    words += analysis.sentences.words[sentence];
    spent += cost;
    yield sentence;
  }
}

/** Most sentences have no chance, and weighing their n-grams would take several times as long. */
export const shortlist = defineAnnotator({
  name: 'shortlist',
  description: 'The n-grams of the sentences that the first model gives a chance of being chosen.',
  uses: ['budget'],
  needs: { census: needCensus(), prospects: needProspects() },
  annotate({ analysis, budget, needs: { census, prospects } }) {
    const { count, offsets, ids, content } = unitsOf(analysis, 'ngram');
    // Keywords have no budget, and are drawn from all stems.
    if (!budget)
      return range(analysis.stems.text.length).filter((id) => content[id] && census.counts[id]);
    const isListed = new Uint8Array(count);
    for (const sentence of leading(analysis, prospects, budget, WORDS.most)) {
      for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) isListed[ids[at]] = 1;
    }
    const listed = new IntList(count);
    for (let id = 0; id < count; id++) if (isListed[id]) listed.push(id);
    return listed.toArray();
  },
});

/** About what the trees give an n-gram that occurs once, for each unit of its sentence's promise. */
const RARE_CHANCE = 0.05;

/** A large budget takes more than the shortlist holds, and fine weights matter little that far down. */
export const runnersUp = defineWeighter({
  name: 'runners-up',
  description:
    "A rough weight for n-grams from their sentence's promise, as far as the budget needs.",
  unit: 'ngram',
  uses: ['budget'],
  needs: { prospects: needProspects() },
  weigh({ analysis, units: { count, offsets, ids }, budget, needs: { prospects } }) {
    const weights = new Float64Array(count);
    for (const sentence of budget ? leading(analysis, prospects, budget, Infinity) : []) {
      const weight = RARE_CHANCE * prospects.promise[sentence];
      for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++)
        weights[ids[at]] ||= weight;
    }
    return weights;
  },
});
