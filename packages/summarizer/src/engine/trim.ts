import {
  type Budget,
  type Candidate,
  needParse,
  type Node,
  reachable,
  scorerOf,
  type Trimmer,
  type Weights,
} from '@sumwright/core/runtime';
import { descendingOrder } from '@sumwright/numerics';
import type { Pool } from './pool.js';

/** Parsing is slow, so it is spent on the best sentences: enough to fill the budget this many times. */
const BUDGETS = 5;
/** However small the budget, so many sentences may be trimmed to fit it. */
const LEAST_SENTENCES = 20;

const parses = (trimmer: Node) =>
  reachable([trimmer]).some(({ component }) => component.name === needParse().ref);

function shortlistOf({ pipeline, run }: Pool, candidates: readonly Candidate[], budget: Budget) {
  const scores = candidates.map(
    scorerOf(run.analysis, () => run.valueOf<Weights>(pipeline.weighter)),
  );
  const best = new Set<number>();
  let room = BUDGETS * budget.capacity;
  for (const at of descendingOrder(scores)) {
    if (room <= 0 && best.size >= LEAST_SENTENCES) break;
    best.add(candidates[at].sentence);
    room -= budget.cost(candidates[at]);
  }
  return best;
}

/** The candidates that the recipe's trimmers make of some sentences. */
export function trimmed(pool: Pool, candidates: readonly Candidate[], budget: Budget) {
  let shortlist: ReadonlySet<number> | undefined;
  return pool.pipeline.trimmers.reduce((current, node) => {
    const trim = pool.run.valueOf<Trimmer>(node);
    if (!parses(node)) return current.flatMap(trim);
    const best = (shortlist ??= shortlistOf(pool, candidates, budget));
    return current.flatMap((candidate) =>
      best.has(candidate.sentence) ? trim(candidate) : candidate,
    );
  }, candidates);
}
