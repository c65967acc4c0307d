import type { WorkerSetup } from '../tasks/setup.js';
import { perform, Tasks } from '../tasks/tasks.js';
import type { Runner } from './runner.js';

/** One thread needs no pool, and does not load one. */
export async function openRunner(setup: WorkerSetup, threads = 1): Promise<Runner> {
  if (threads > 1) return new (await import('./pool.js')).Pool(setup, { threads });
  const tasks = await Tasks.open(setup);
  return { threads, run: (call) => perform(tasks, call), close: () => Promise.resolve() };
}
