/** A summary for a pointed question opens with the answer, and goes on with its rivals. */
import {
  type Budget,
  type Choice,
  type Notice,
  Relation,
  type Selection,
  Standing,
} from '@sumwright/core/runtime';
import { descendingOrder } from '@sumwright/numerics';
import { isCurrent } from './latest.js';
import type { Pool } from './pool.js';
import { ANSWER_SEEN, answerTooLong, isFound } from './query-notices.js';

export interface Answer {
  /** The likeliest answer, if it fits the budget. */
  readonly sentence?: number;
  /** Whether the model trusts it enough to have it marked. */
  readonly isFound: boolean;
  /** The sentences that open the summary: the answer's context, the answer, and any later word. */
  readonly opening: readonly number[];
  /** Those, and the other sentences that may hold the answer. */
  readonly choices: readonly Choice[];
  readonly notices: readonly Notice[];
}

/** From this share of the answer's chance, another sentence may as well be the answer. */
const RIVAL = 0.2;
/** Below this share of it, a sentence is left to the selector. */
const UNLIKELY = 0.004;
/** The odds of a sentence under a heading such as "Rejected options" shrink by this. */
const FRAMED = 0.1;

export function findAnswer(pool: Pool, budget: Budget): Answer | undefined {
  const { answers, judge } = pool;
  if (!answers || answers.pointed < 0.5) return undefined;
  const chances = answers.chances.map((chance, at) =>
    judge?.framed[at] && !isAskedFor(pool, at) ? FRAMED * chance : chance,
  );
  const order = descendingOrder(chances);
  const best = order.find((sentence) => pool.allows(sentence));
  const notices: Notice[] = [];
  // A copy of a sentence is as likely as the sentence, so only a seen one can lead by far.
  const isSeen =
    pool.run.request.seen.length > 0 &&
    (best === undefined || chances[best] < chances[order[0]] / 2);
  if (isSeen && isFound(answers)) notices.push(ANSWER_SEEN);
  if (best === undefined) return { isFound: false, opening: [], choices: [], notices };

  const selection = budget.open();
  const sentence = addAnswer(pool, selection, best, chances);
  if (sentence === undefined && isFound(answers)) {
    notices.push(answerTooLong(budget.cost(pool.all[latestOf(pool, best) ?? best]), budget));
  }
  const opening = selection.choices.map(({ candidate }) => candidate.sentence);
  for (const other of rivalsOf(pool, chances, UNLIKELY * chances[best])) {
    if (selection.full) break;
    if (!pool.allows(other) || !selection.fits(pool.all[other])) continue;
    const isRival = chances[other] >= RIVAL * chances[best];
    if (judge?.standing[other] === Standing.UNFIT && !isRival) continue;
    if (!isCurrent(pool, other) || repeats(pool, other, selection)) continue;
    selection.addAll(pool.withContext(other), chances[other]);
  }
  return {
    sentence,
    isFound: isFound(answers) && !isSeen,
    opening,
    choices: selection.choices,
    notices,
  };
}

/** In words: shorter sentences gain no more by their length. */
const SHORT = 13;

/** Two short sentences hold the answer more often than one long one that is a little likelier. */
function rivalsOf({ run }: Pool, chances: Float32Array, least: number): number[] {
  const { words } = run.analysis.sentences;
  const density = (at: number) => chances[at] / Math.sqrt(Math.max(words[at], SHORT));
  return [...chances.keys()]
    .filter((at) => chances[at] >= least)
    .sort((a, b) => density(b) - density(a));
}

const latestOf = (pool: Pool, sentence: number) =>
  pool.laterOf(sentence).find((later) => pool.allows(later));

/** An answer without its context serves better than none, but an outdated one does not. */
function addAnswer(pool: Pool, selection: Selection, best: number, chances: Float32Array) {
  const later = latestOf(pool, best);
  const add = (...sentences: number[]) => {
    const alone = sentences.map((at) => pool.all[at]);
    const inContext = sentences.flatMap((at) =>
      pool
        .withContext(at)
        .filter(({ sentence }) => sentence === at || pool.laterOf(sentence).length === 0),
    );
    const whole = [...new Set(inContext)];
    const nearest = whole.filter(({ sentence }) =>
      sentences.some((at) => sentence === at || sentence === at - 1),
    );
    return [whole, nearest, alone].some((run) => selection.addAll(run, chances[best]));
  };
  if (later === undefined) return add(best) ? best : undefined;
  // The later word may be on another point of the sentence than the one that was asked about.
  if (chances[later] < RIVAL * RIVAL * chances[best] && add(best, later)) return best;
  return add(later) ? later : undefined;
}

/** Whether the query names the sentence's heading, as "Which options were rejected?" does. */
function isAskedFor({ run, all }: Pool, sentence: number): boolean {
  const { query } = run.request;
  const words = all[sentence].heading?.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
  return words.some((word) =>
    query?.stems.text.some((stem) => stem.length > 3 && word.startsWith(stem)),
  );
}

const repeats = ({ relations }: Pool, sentence: number, { choices }: Selection) =>
  relations
    ?.linksOf(sentence)
    .some(
      (link) =>
        link.relation === Relation.SAME &&
        choices.some(({ candidate }) => candidate.sentence === link.sentence),
    );

/** Moves the opening to the front, with the sentences that hang on its last one. */
export function answerFirst(
  pool: Pool,
  ordered: readonly Choice[],
  chosen: readonly Choice[],
  answer: Answer | undefined,
): readonly Choice[] {
  if (!answer || answer.opening.length === 0) return ordered;
  const choiceOf = (sentence: number) =>
    chosen.find(({ candidate }) => candidate.sentence === sentence);
  const front = [...answer.opening];
  const after = (front.at(-1) as number) + 1;
  for (let next = after; choiceOf(next) && pool.judge?.requiredBy(next).includes(next - 1); next++)
    front.push(next);
  const first = front.flatMap((sentence) => choiceOf(sentence) ?? []);
  return [...first, ...ordered.filter(({ candidate }) => !front.includes(candidate.sentence))];
}
