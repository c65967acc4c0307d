import type { Candidate } from '@sumwright/core';
import { mean } from '@sumwright/numerics';
import type { Coverage } from './coverage.js';
import { greedyStart } from './greedy-start.js';

/** Room for fewer average sentences than this, or under this share of the budget, is no loss. */
const SPARE_SENTENCES = 2;
const SPARE_SHARE = 0.05;

/**
 * The least gain is set by the best sentences, so most of a long text falls short of it. Whoever asks for
 * half of the text still wants half: the rules give way one by one while much room is left.
 */
export function topUp(coverage: Coverage, candidates: readonly Candidate[]): void {
  const capacity = coverage.spent + coverage.room;
  const spare = Math.max(SPARE_SENTENCES * mean(coverage.costs), SPARE_SHARE * capacity);
  if (coverage.room < spare) return;
  coverage.waiveToll();
  greedyStart(coverage, candidates, 0);
  if (coverage.room < spare) return;
  // A sentence that adds nothing may be the context that the next one waits for.
  candidates.forEach(({ sentence }, at) => {
    const isWanted =
      coverage.gain(at) > 0 ||
      coverage.context.lackOf(candidates[at + 1]?.sentence ?? sentence) >= 0;
    if (isWanted && coverage.isOpen(at) && coverage.hasContext(at)) coverage.add(at);
  });
}
