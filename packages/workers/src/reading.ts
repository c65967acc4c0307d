/** What a process that reads uploads runs. */
import { answer } from './tasks/answer.js';
import type { WorkerSetup } from './tasks/setup.js';
import type { Call } from './tasks/tasks.js';

process.on('message', async ({ setup, call }: { setup: WorkerSetup; call: Call }) =>
  process.send?.(await answer(setup, call)),
);
// A terminal signals the whole group, but the server first finishes its requests.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit());
