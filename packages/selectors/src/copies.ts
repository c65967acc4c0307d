import { type Analysis, type Candidate, unitsOf } from '@sumwright/core';
import type { RepeatRule } from './take-by-score.js';

/**
 * Passes over a sentence that a chosen one repeats word for word. A filter would not do for a
 * baseline that goes by position: it could keep the copy in another article, and drop the lead.
 */
export function withoutCopies(analysis: Analysis): RepeatRule {
  const words = unitsOf(analysis, 'word');
  const chosen = new Set<string>();
  const keyOf = (candidate: Candidate) => candidate.idsOf(words).join();
  return {
    repeats: (candidate) => chosen.has(keyOf(candidate)),
    add: (candidate) => chosen.add(keyOf(candidate)),
  };
}
