import {
  type Budget,
  type Candidate,
  type Choice,
  type Notice,
  type Selector,
  type Weights,
} from '@sumwright/core';
import { tooSmall } from './budgets.js';
import type { Pool } from './pool.js';
import { trimmed } from './trim.js';

export interface Selected {
  readonly selected: readonly Choice[];
  readonly notices: readonly Notice[];
}

/**
 * Fills the room that the given choices leave. Without any, it drops filters, last first, until
 * some candidate fits the budget and the selector takes one.
 */
export function select(
  pool: Pool,
  allowed: readonly Candidate[],
  budget: Budget,
  given: readonly Choice[],
): Selected {
  const { pipeline, run } = pool;
  const weights = () => run.valueOf<Weights>(pipeline.weighter);
  const spent = given.reduce((sum, { candidate }) => sum + budget.cost(candidate), 0);
  const soft = pipeline.filters.filter(({ component }) => !component.strict);
  let candidates = allowed;
  for (let kept = soft.length; kept >= 0; kept--) {
    candidates = trimmed(pool, pool.passing(soft.slice(0, kept), allowed), budget);
    if (!candidates.some((candidate) => budget.allows(spent, budget.cost(candidate)))) {
      if (given.length > 0 || allowed.length === 0) return { selected: given, notices: [] };
      continue;
    }
    const own = run.valueOf<Selector>(pipeline.selector)({ candidates, budget, weights, given });
    const selected = withinBudget([...given, ...own], budget);
    if (selected.length === 0 && kept > 0) continue;
    const names = soft.slice(kept).map(({ component }) => component.name);
    const message = `No sentence that fits passed the filters, so these were relaxed: ${names.join(', ')}.`;
    return { selected, notices: names.length > 0 ? [{ code: 'filters-relaxed', message }] : [] };
  }
  throw tooSmall(
    run.analysis,
    candidates.map((candidate) => budget.cost(candidate)),
    budget,
  );
}

/** The ceiling holds whatever a plugin's selector returns. */
function withinBudget(choices: readonly Choice[], budget: Budget): readonly Choice[] {
  const selection = budget.open();
  for (const { candidate, score } of choices) {
    if (selection.fits(candidate)) selection.add(candidate, score);
  }
  return selection.choices;
}
