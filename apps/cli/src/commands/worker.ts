import { availableParallelism } from 'node:os';
import { SumwrightError } from '@sumwright/core';
import { DEFAULT_TIME_LIMIT } from '@sumwright/workers';
import type { Command } from 'commander';
import { tell } from '../messages.js';
import { addServiceOptions, type ServiceOptions, serviceSetupOf, stopSignal } from '../service.js';

export function configure(command: Command): void {
  addServiceOptions(command);
  command.action(async (options: ServiceOptions) => {
    const {
      queue: url,
      workers = availableParallelism(),
      timeLimit = DEFAULT_TIME_LIMIT,
    } = options;
    if (url === undefined) {
      const message = "A worker needs the server's queue. Add --queue redis://HOST:PORT.";
      throw new SumwrightError('invalid-option', message);
    }
    const { startQueueWorker } = await import('@sumwright/workers/queue');
    const worker = await startQueueWorker(serviceSetupOf(options), {
      url,
      threads: workers,
      timeLimit,
      onConnection: (problem) =>
        tell(
          problem ? `Cannot reach the queue (${problem}). Trying on.` : 'Connected to the queue.',
        ),
      onRetry: (reason) => tell(`Waiting before the next try: ${reason}`),
    });
    const stopped = stopSignal();
    tell(`Ready for jobs, with ${workers} ${workers === 1 ? 'thread' : 'threads'}.`);
    await stopped;
    await worker.close();
  });
}
