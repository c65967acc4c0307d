/** The latest word wins: a summary never tells a figure or a state that a later document changed. */
import {
  type Budget,
  type Candidate,
  type Choice,
  type Notice,
  type Selection,
  Standing,
} from '@sumwright/core';
import type { Pool } from './pool.js';
import type { Selected } from './select.js';

/** After this many searches, an outdated sentence is dropped and its room stays unused. */
const MOST_SEARCHES = 4;

/**
 * Selects, and while the choice holds outdated sentences, puts their successors in their place and
 * selects again. It does the same for a claim that lacks its denial. So the relation is asked only about the sentences that were chosen.
 */
export function selectLatest(
  pool: Pool,
  budget: Budget,
  answer: { readonly choices: readonly Choice[] } | undefined,
  select: (candidates: readonly Candidate[], given: readonly Choice[]) => Selected,
): Selected {
  const given = budget.open();
  for (const { candidate, score } of answer?.choices ?? []) given.add(candidate, score);
  for (const { candidate, score } of answer?.choices ?? []) {
    addOneOf(pool, given, lackingDenials(pool, candidate.sentence, given.choices), score);
  }
  let candidates = pool.allowed;
  for (let searches = 1; ; searches++) {
    const { selected, notices } = select(candidates, [...given.choices]);
    const misleading = selected
      .slice(given.choices.length)
      .filter(
        ({ candidate: { sentence } }) =>
          pool.laterOf(sentence).length > 0 || lackingDenials(pool, sentence, selected).length > 0,
      );
    if (misleading.length === 0 || searches === MOST_SEARCHES) {
      return { selected: selected.filter((choice) => !misleading.includes(choice)), notices };
    }
    for (const choice of misleading) mend(pool, given, choice);
    const gone = new Set(misleading.map(({ candidate }) => candidate.sentence));
    candidates = candidates.filter(({ sentence }) => !gone.has(sentence));
    // Where only outdated sentences fit, the budget is not too small: there is just nothing to say.
    if (!candidates.some((candidate) => budget.allows(0, budget.cost(candidate)))) candidates = [];
  }
}

const holdsAny = (choices: readonly Choice[], sentences: readonly number[]) =>
  choices.some(({ candidate }) => sentences.includes(candidate.sentence));

/** The sentences that deny one, if the choices have none of them. */
function lackingDenials(pool: Pool, sentence: number, choices: readonly Choice[]) {
  const denials = pool.relations?.denialsOf(sentence).filter((other) => pool.allows(other)) ?? [];
  return holdsAny(choices, denials) ? [] : denials;
}

/** Adds the first that fits: prose before the rest, and with its context before without. */
function addOneOf(pool: Pool, given: Selection, sentences: readonly number[], score: number) {
  const isUnfit = (sentence: number) => Number(pool.judge?.standing[sentence] === Standing.UNFIT);
  const ordered = sentences.toSorted((a, b) => isUnfit(a) - isUnfit(b));
  return [
    ...ordered.filter((at) => isCurrent(pool, at)).map((at) => pool.withContext(at)),
    ...ordered.map((at) => [pool.all[at]]),
  ].some((run) => given.addAll(run, score));
}

/** Puts the later word in a sentence's place. A denial of unknown date comes with it if both fit. */
function mend(pool: Pool, given: Selection, { candidate, score }: Choice): void {
  const { sentence } = candidate;
  const later = pool.laterOf(sentence).filter((other) => pool.allows(other));
  if (pool.laterOf(sentence).length > 0) {
    if (!holdsAny(given.choices, later)) addOneOf(pool, given, later, score);
    return;
  }
  const denials = lackingDenials(pool, sentence, given.choices);
  if (denials.length === 0 || addOneOf(pool, given, denials, score)) {
    if (isCurrent(pool, sentence)) given.addAll(pool.withContext(sentence), score);
  }
}

/** Whether a sentence and the context that it needs all still hold. */
export const isCurrent = (pool: Pool, sentence: number): boolean =>
  pool.withContext(sentence).every((candidate) => pool.laterOf(candidate.sentence).length === 0);

/** For input that comes back whole. The sentences in `spared` stand beside their successors. */
export function withoutOutdated(
  pool: Pool,
  whole: readonly Candidate[],
  spared: readonly number[] = [],
) {
  const kept = whole.filter(
    ({ sentence }) => spared.includes(sentence) || pool.laterOf(sentence).length === 0,
  );
  const count = whole.length - kept.length;
  const what = count === 1 ? 'One sentence is' : `${count} sentences are`;
  const message = `${what} left out, because a later document gives another figure or state.`;
  return { kept, notices: count > 0 ? [{ code: 'outdated-left-out', message }] : [] };
}

export function latestNotices({ relations, all, run }: Pool, choices: readonly Choice[]): Notice[] {
  const disputesOf = ({ sentence }: Candidate) => relations?.disputesOf(sentence) ?? [];
  const disputed = choices.find(({ candidate }) => disputesOf(candidate).length > 0)?.candidate;
  if (!disputed) return [];
  const [one, other] = [disputed, all[disputesOf(disputed)[0]]].map(
    ({ document, text }) => `"${run.analysis.documents[document].id}" has: ${text}`,
  );
  return [
    {
      code: 'sources-disagree',
      message: `Sources disagree, and neither is the later. ${one} But ${other}`,
    },
  ];
}
