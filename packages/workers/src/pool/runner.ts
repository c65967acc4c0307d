import type { Call, ResultOf, TaskName } from '../tasks/tasks.js';

/** Seconds that a server or a queue's worker gives one task. */
export const DEFAULT_TIME_LIMIT = 60;

export interface RunOptions {
  /** Drops the call if it is still waiting. One that has begun runs on. */
  readonly signal?: AbortSignal;
  /** Calls with the same number go to the same thread if it is free, and so find its analyses. */
  readonly affinity?: number;
}

/** Somewhere to run tasks: this thread, or a pool. */
export interface Runner {
  readonly threads: number;
  run<Name extends TaskName>(call: Call<Name>, options?: RunOptions): Promise<ResultOf<Name>>;
  close(): Promise<void>;
}
