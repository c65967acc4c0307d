/** What `serve` and `worker` share. */
import { type Command, Option } from 'commander';
import { setupOf } from './arguments.js';
import { addOptions, LIMITS, RECIPE, type SharedOptions } from './options.js';
import { repeated, seconds, threads } from './values.js';

export interface ServiceOptions extends SharedOptions {
  readonly queue?: string;
  readonly workers?: number;
  readonly timeLimit?: number;
  readonly offer?: string[];
}

export function addServiceOptions(command: Command): void {
  const queue = new Option('--queue <url>', 'the Redis that holds the jobs, as redis://host:port');
  command
    .addOption(queue.env('SUMWRIGHT_QUEUE'))
    .option('--workers <n>', 'the number of threads (default: one for each core)', threads)
    .option(
      '--time-limit <seconds>',
      'stop a request or a cluster after this (default: 60)',
      seconds,
    )
    .option('--offer <file>', 'a further recipe that requests may name; may repeat', repeated);
  addOptions(command, RECIPE, LIMITS);
}

export const serviceSetupOf = (options: ServiceOptions) => ({
  ...setupOf(options),
  offer: options.offer,
});

/** Resolves at the first SIGINT or SIGTERM. A second one ends the process at once. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = () => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}
