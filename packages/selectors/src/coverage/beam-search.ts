import { scramble, topIndices } from '@sumwright/numerics';
import type { Coverage } from './coverage.js';

interface State {
  readonly added: readonly number[];
  readonly value: number;
  /** The same for the same set, in whatever order it was built. */
  readonly key: number;
}

/**
 * Fills the rest of the budget with the best set that a beam finds among the `breadth` candidates
 * with the most gain for their cost. Sets of one size differ in length, so each is ranked by its
 * value and by what its unused room would earn at the going rate.
 */
export function beamSearch(coverage: Coverage, width: number, breadth: number): void {
  const densities = coverage.costs.map((cost, candidate) =>
    coverage.isOpen(candidate) ? coverage.gain(candidate) / cost : 0,
  );
  // The best of those that can be taken now, and the best of those that wait for context.
  const pool = [true, false].flatMap((isReady) => {
    const own = densities.map((density, at) => (coverage.hasContext(at) === isReady ? density : 0));
    return [...topIndices(own, breadth)].filter((candidate) => own[candidate] > 0);
  });
  const rate = goingRate(coverage, pool);

  let best: State = { added: [], value: 0, key: 0 };
  for (let beam = [best]; beam.length > 0;) {
    const steps: { from: State; candidate: number; value: number }[] = [];
    const outlooks: number[] = [];
    const keys = new Set<number>();
    for (const from of beam) {
      for (const candidate of from.added) coverage.add(candidate);
      for (const candidate of pool) {
        if (!coverage.isOpen(candidate) || !coverage.hasContext(candidate)) continue;
        const key = from.key ^ scramble(candidate + 1);
        if (keys.has(key)) continue;
        keys.add(key);
        const gain = coverage.gain(candidate);
        if (gain <= 0) continue;
        const value = from.value + gain;
        if (value > best.value) best = { added: [...from.added, candidate], value, key };
        steps.push({ from, candidate, value });
        outlooks.push(value + rate * Math.max(coverage.room - coverage.costs[candidate], 0));
      }
      from.added.forEach(() => coverage.takeBack());
    }
    beam = Array.from(topIndices(outlooks, width), (at) => {
      const { from, candidate, value } = steps[at];
      return { added: [...from.added, candidate], value, key: from.key ^ scramble(candidate + 1) };
    });
  }
  for (const candidate of best.added) coverage.add(candidate);
}

/** The gain for its cost with which a greedy search enters the last quarter of the room. */
function goingRate(coverage: Coverage, pool: readonly number[]): number {
  const start = coverage.chosen.length;
  const lastQuarter = coverage.room / 4;
  let rate = 0;
  while (coverage.room > lastQuarter) {
    const densities = pool.map((at) =>
      coverage.isOpen(at) && coverage.hasContext(at) ? coverage.gain(at) / coverage.costs[at] : 0,
    );
    const [top] = topIndices(densities, 1);
    if (!(densities[top] > 0)) break;
    rate = densities[top];
    coverage.add(pool[top]);
  }
  while (coverage.chosen.length > start) coverage.takeBack();
  return rate;
}
