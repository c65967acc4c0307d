import pLimit, { type LimitFunction } from 'p-limit';
import type { RecipeInfo } from '../tasks/catalog.js';
import type { WorkerSetup } from '../tasks/setup.js';
import type { Call, ResultOf, TaskName } from '../tasks/tasks.js';
import { Lane } from './lane.js';
import type { Runner, RunOptions } from './runner.js';

export interface PoolOptions {
  readonly threads: number;
  /** Seconds that one call may run. Time spent waiting for a thread does not count. */
  readonly timeLimit?: number;
}

/** Threads that take calls in the order of their coming. */
export class Pool implements Runner {
  readonly threads: number;
  private readonly lanes: readonly Lane[];
  private readonly idle: Set<Lane>;
  private readonly inTurn: LimitFunction;
  private readonly closing = new AbortController();

  constructor(
    setup: WorkerSetup,
    private readonly options: PoolOptions,
  ) {
    this.threads = options.threads;
    this.lanes = Array.from({ length: options.threads }, () => new Lane(setup));
    this.idle = new Set(this.lanes);
    this.inTurn = pLimit(options.threads);
  }

  get load() {
    const replaced = this.lanes.reduce((sum, lane) => sum + lane.replaced, 0);
    return { running: this.inTurn.activeCount, waiting: this.inTurn.pendingCount, replaced };
  }

  /** Readies every thread and lists their recipes, or throws what is wrong with the setup. */
  async start(): Promise<RecipeInfo[]> {
    await Promise.all(this.lanes.map((lane) => lane.warmUp()));
    return (await this.lanes[0].run({ name: 'recipes', args: [] })) as RecipeInfo[];
  }

  run<Name extends TaskName>(call: Call<Name>, { signal, affinity = 0 }: RunOptions = {}) {
    return this.inTurn(async () => {
      signal?.throwIfAborted();
      this.closing.signal.throwIfAborted();
      const preferred = this.lanes[affinity % this.threads];
      const [lane] = this.idle.has(preferred) ? [preferred] : this.idle;
      this.idle.delete(lane);
      try {
        return (await lane.run(call, this.options.timeLimit)) as ResultOf<Name>;
      } finally {
        this.idle.add(lane);
      }
    });
  }

  /** Stops the threads at once. Calls that have not ended fail. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all(this.lanes.map((lane) => lane.close()));
  }
}
