/** `cpu` adds up all the threads of a process, and is the steadier one on a busy machine. */
export type Clock = 'wall' | 'cpu';

function now(clock: Clock): number {
  if (clock === 'wall') return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** In milliseconds. */
export async function timeOf(clock: Clock, work: () => unknown): Promise<number> {
  const start = now(clock);
  await work();
  return now(clock) - start;
}

/** Each work's least time. They take turns, so that a slow spell of the machine meets them all. */
export async function bestTimes(clock: Clock, rounds: number, works: readonly (() => unknown)[]) {
  const best = works.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [at, work] of works.entries()) {
      best[at] = Math.min(best[at], await timeOf(clock, work));
    }
  }
  return best;
}
