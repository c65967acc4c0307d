import type { Candidate, Choice, SelectorJob } from '@sumwright/core';
import { descendingOrder } from '@sumwright/numerics';

/** A rule against repeats, which learns of each sentence that is taken. */
export interface RepeatRule {
  repeats(candidate: Candidate): boolean;
  add(candidate: Candidate): void;
}

/** Takes candidates from the highest score down, passing over those that do not fit or repeat. */
export function takeByScore(
  { candidates, budget }: Pick<SelectorJob, 'candidates' | 'budget'>,
  scores: ArrayLike<number>,
  rule?: RepeatRule,
): Choice[] {
  const selection = budget.open();
  for (const at of descendingOrder(scores)) {
    if (selection.full) break;
    const candidate = candidates[at];
    if (!selection.fits(candidate) || rule?.repeats(candidate)) continue;
    selection.add(candidate, scores[at]);
    rule?.add(candidate);
  }
  return selection.choices;
}
