/** The latest word wins: a summary never tells a figure or a state that a later document changed. */
import type { Budget, Candidate, Choice, Notice } from '@sumwright/core';
import type { Answer } from './answer.js';
import type { Pool } from './pool.js';
import type { Selected } from './select.js';

/** After this many searches, an outdated sentence is dropped and its room stays unused. */
const MOST_SEARCHES = 4;

/**
 * Selects, and while the choice holds outdated sentences, puts their successors in their place and
 * selects again. So the relation is asked only about the sentences that were chosen.
 */
export function selectLatest(
  pool: Pool,
  budget: Budget,
  answer: Answer | undefined,
  select: (candidates: readonly Candidate[], given: readonly Choice[]) => Selected,
): Selected {
  const given = budget.open();
  for (const { candidate, score } of answer?.choices ?? []) given.add(candidate, score);
  let candidates = pool.allowed;
  for (let searches = 1; ; searches++) {
    const { selected, notices } = select(candidates, [...given.choices]);
    const outdated = selected
      .slice(given.choices.length)
      .filter(({ candidate }) => pool.laterOf(candidate.sentence).length > 0);
    if (outdated.length === 0 || searches === MOST_SEARCHES) {
      return { selected: selected.filter((choice) => !outdated.includes(choice)), notices };
    }
    for (const { candidate, score } of outdated) {
      const later = pool.laterOf(candidate.sentence).filter((sentence) => pool.allows(sentence));
      const isTold = given.choices.some((choice) => later.includes(choice.candidate.sentence));
      if (!isTold)
        later.some(
          (sentence) =>
            isCurrent(pool, sentence) && given.addAll(pool.withContext(sentence), score),
        );
    }
    const gone = new Set(outdated.map(({ candidate }) => candidate.sentence));
    candidates = candidates.filter(({ sentence }) => !gone.has(sentence));
    // Where only outdated sentences fit, the budget is not too small: there is just nothing to say.
    if (!candidates.some((candidate) => budget.allows(0, budget.cost(candidate)))) candidates = [];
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
  const disputed = choices.flatMap(({ candidate }) =>
    (relations?.disputesOf(candidate.sentence) ?? [])
      .slice(0, 1)
      .map((other) => [candidate, all[other]]),
  );
  if (disputed.length === 0) return [];
  const [one, other] = disputed[0].map(
    ({ document, text }) => `"${run.analysis.documents[document].id}" has: ${text}`,
  );
  return [
    {
      code: 'sources-disagree',
      message: `Sources disagree, and neither is the later. ${one} But ${other}`,
    },
  ];
}
