import { type Failure, toFailure } from '@sumwright/core/runtime';
import type { WorkerSetup } from './setup.js';
import { type Call, perform, Tasks } from './tasks.js';

/** An error loses its code when it is copied between threads, so it travels as a failure. */
export type Reply = { readonly value: unknown } | Failure;

let tasks: Promise<Tasks> | undefined;

/** Does a call from another thread or process. The first call's setup holds for all. */
export async function answer(setup: WorkerSetup, call: Call): Promise<Reply> {
  try {
    return { value: await perform(await (tasks ??= Tasks.open(setup)), call) };
  } catch (error) {
    return toFailure(error);
  }
}
