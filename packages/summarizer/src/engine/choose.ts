import {
  type Analysis,
  type Budget,
  type Candidate,
  type Choice,
  documentRanks,
  type Notice,
  type Orderer,
  type Run,
  textOf,
  type Weights,
} from '@sumwright/core/runtime';
import type { Pipeline } from '../setup/pipeline.js';
import { type Answer, answerFirst, findAnswer } from './answer.js';
import { latestNotices, selectLatest, withoutOutdated } from './latest.js';
import { Pool } from './pool.js';
import { select } from './select.js';

export interface Chosen {
  /** In the order of the summary. */
  readonly choices: readonly Choice[];
  /** The same, in the order in which they were chosen. */
  readonly ranked: readonly Choice[];
  /** The sentence that answers the query. */
  readonly answer?: number;
  readonly notices: readonly Notice[];
}

/** Filters, finds the answer, selects and orders. */
export function choose(pipeline: Pipeline, run: Run, budget: Budget): Chosen {
  const pool = new Pool(pipeline, run);
  const answer = findAnswer(pool, budget);
  const chosen = chooseFrom(pool, budget, answer);
  const notices = [
    ...(answer?.notices ?? []),
    ...chosen.notices,
    ...latestNotices(pool, chosen.choices),
  ];
  return { ...chosen, answer: answer?.isFound ? answer.sentence : undefined, notices };
}

function chooseFrom(pool: Pool, budget: Budget, answer: Answer | undefined): Chosen {
  const { pipeline, run, allowed } = pool;
  if (allowed.length === 0) return nothing(run);
  const whole = pipeline.parts.whole && wholeWithin(budget, proseOf(pool, answer), run.analysis);
  if (whole) {
    const { kept, notices } = withoutOutdated(pool, whole, answer?.opening);
    const ranked = kept.map((candidate) => ({ candidate, score: 1 }));
    return { choices: answerFirst(pool, ranked, ranked, answer), ranked, notices };
  }

  const { selected, notices } = selectLatest(pool, budget, answer, (candidates, given) =>
    select(pool, candidates, budget, given),
  );
  const weights = () => run.valueOf<Weights>(pipeline.weighter);
  const order = (choices: readonly Choice[]) => {
    const orderer = pipeline.orderer && run.valueOf<Orderer>(pipeline.orderer);
    return answerFirst(pool, orderer?.({ choices, weights }) ?? choices, choices, answer);
  };
  let ranked = selected;
  let choices = order(ranked);
  while (isTooLong(choices, budget)) choices = order((ranked = ranked.slice(0, -1)));
  return choices.length === 0 ? nothing(run) : { choices, ranked, notices };
}

export function nothing({ request }: Run): Chosen {
  const notice =
    request.seen.length > 0
      ? { code: 'nothing-new', message: 'The documents hold nothing that has not been seen.' }
      : { code: 'nothing-chosen', message: 'The recipe chose no sentence.' };
  return { choices: [], ranked: [], notices: [notice] };
}

/** Where there is room for everything, a sentence gets the benefit of the doubt. */
const SURE_FURNITURE = 0.85;

/** The allowed sentences less page furniture, unless that is the answer or all that there is. */
function proseOf({ allowed, judge }: Pool, answer: Answer | undefined): readonly Candidate[] {
  const prose = allowed.filter(
    ({ sentence }) =>
      !judge || judge.furniture[sentence] < SURE_FURNITURE || answer?.opening.includes(sentence),
  );
  return prose.length > 0 ? prose : allowed;
}

/** All the candidates, in order of time, if they fit. */
function wholeWithin(budget: Budget, candidates: readonly Candidate[], { documents }: Analysis) {
  const { recount } = budget.measure;
  // Where costs are estimates, a text that seems a little too long may still fit.
  const most = recount ? budget.capacity * 1.1 + 10 : budget.capacity;
  let spent = 0;
  if (!candidates.every((candidate) => (spent += budget.cost(candidate)) <= most)) return undefined;
  const ranks = documentRanks(documents);
  const whole = candidates.toSorted((a, b) => ranks[a.document] - ranks[b.document]);
  const fits = !recount || recount(whole.map(({ line }) => line).join('\n')) <= budget.limit;
  return fits ? whole : undefined;
}

const isTooLong = (choices: readonly Choice[], { measure, overrun, limit }: Budget) =>
  !overrun && measure.recount !== undefined && measure.recount(textOf(choices)) > limit;
