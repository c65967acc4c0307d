/** What each thread of the pool runs. */
import { type Failure, toFailure } from '@sumwright/core/runtime';
import { workerData } from 'piscina';
import type { WorkerSetup } from './tasks/setup.js';
import { type Call, perform, Tasks } from './tasks/tasks.js';

/** An error loses its code when it is copied between threads, so it travels as a failure. */
export type Reply = { readonly value: unknown } | Failure;

let tasks: Promise<Tasks> | undefined;

export default async function answer(call: Call): Promise<Reply> {
  try {
    tasks ??= Tasks.open(workerData as WorkerSetup);
    return { value: await perform(await tasks, call) };
  } catch (error) {
    return toFailure(error);
  }
}
