import type { Candidate } from '@sumwright/core';
import { Heap } from '@sumwright/numerics';
import type { Coverage } from './coverage.js';

interface Entry {
  readonly candidate: number;
  density: number;
}

/**
 * Adds the candidate with the most gain for its cost until only `leave` of the budget is left. Gains
 * only fall, so one that is still the highest once refreshed needs no look at the rest (Minoux 1978).
 */
export function greedyStart(coverage: Coverage, candidates: readonly Candidate[], leave: number) {
  if (coverage.room <= leave) return;
  const densityOf = (candidate: number) => coverage.gain(candidate) / coverage.costs[candidate];
  const entries = candidates.map((_, candidate) => ({ candidate, density: densityOf(candidate) }));
  const heap = new Heap<Entry>(
    entries,
    (a, b) => b.density - a.density || a.candidate - b.candidate,
  );
  /** Those that lack context, by what they lack. */
  const waiting = new Map<number, Entry[]>();
  const wake = (thing: number) => {
    for (const entry of waiting.get(thing) ?? []) heap.push(entry);
    waiting.delete(thing);
  };
  for (let entry; coverage.room > leave && (entry = heap.pop());) {
    const { candidate } = entry;
    const { sentence } = candidates[candidate];
    if (!coverage.isOpen(candidate)) continue;
    entry.density = densityOf(candidate);
    if (entry.density <= 0) continue;
    const lack = coverage.context.lackOf(sentence);
    if (entry.density < (heap.peek()?.density ?? 0)) heap.push(entry);
    else if (lack >= 0) (waiting.get(lack) ?? waiting.set(lack, []).get(lack))?.push(entry);
    else {
      coverage.add(candidate);
      coverage.context.latest.forEach(wake);
    }
  }
}
