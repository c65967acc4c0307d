import { randomUUID } from 'node:crypto';
import { isSumwrightError, messageOf, SumwrightError } from '@sumwright/core/runtime';
import { isFailure } from '@sumwright/formats';
import { type JobsOptions, Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Job, Jobs, PageRequest } from '../jobs/jobs.js';
import type { Plan } from '../jobs/plan.js';
import type { RecipeInfo } from '../tasks/catalog.js';
import type { WorkerSetup } from '../tasks/setup.js';
import { connect, type OnConnection, PATIENCE_MS, QUEUE, type Ticket } from './connection.js';
import { Room } from './room.js';
import { FORMAT, Store } from './store.js';
import { type Variant, variantsOf } from './variant.js';

export interface QueueJobOptions {
  readonly url: string;
  /** Seconds for which a finished job is kept. */
  readonly retention: number;
  /** Clusters that may wait for their rows. Above that, new jobs are refused. */
  readonly capacity?: number;
  readonly onConnection?: OnConnection;
  /** Hears when Redis comes near its `maxmemory`, and when it has room again. */
  onFull?(isFull: boolean): void;
}

const CAPACITY = 100_000;
const CHUNK = 500;
const MEASURE_MS = 1000;

/** A cluster's own failure is its row, so a ticket fails only by a fault of the queue's. */
const TICKET: JobsOptions = {
  attempts: Number.MAX_SAFE_INTEGER,
  backoff: { type: 'fixed', delay: 2000 },
  stackTraceLimit: 1,
  removeOnComplete: true,
  removeOnFail: true,
};

/** Jobs in Redis, for `sumwright worker` to run. */
export class QueueJobs implements Jobs {
  readonly durable = true;
  private readonly store: Store;
  private readonly room: Room;
  private readonly measuring: NodeJS.Timeout;
  private queue: Queue<Ticket> | undefined;

  private constructor(
    private readonly redis: Redis,
    private readonly options: QueueJobOptions,
    private readonly variantOf: (recipe?: string) => Variant,
  ) {
    this.store = new Store(redis);
    this.room = new Room(redis, this.store, options.onFull);
    // The connection reports a failure.
    this.measuring = setInterval(() => this.room.measure().catch(() => undefined), MEASURE_MS);
  }

  /** Resolves also when Redis is down: jobs are then refused until it is up. */
  static async open(recipes: readonly RecipeInfo[], setup: WorkerSetup, options: QueueJobOptions) {
    const variantOf = await variantsOf(recipes, setup);
    const failFast = {
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      autoResendUnfulfilledCommands: false,
      commandTimeout: PATIENCE_MS,
    };
    const redis = await connect(options.url, failFast, options.onConnection);
    return new QueueJobs(redis, options, variantOf);
  }

  get available(): boolean {
    return this.isConnected && !this.room.isFull;
  }

  get full(): boolean {
    return this.isConnected && this.room.isFull;
  }

  private get isConnected(): boolean {
    return this.redis.status === 'ready';
  }

  submit(plan: Plan): Promise<Job> {
    return this.reach(async () => {
      const { capacity = CAPACITY } = this.options;
      if ((await this.store.backlog()) > capacity) {
        throw new SumwrightError(
          'overloaded',
          'The queue is full. Try again later, or add workers.',
        );
      }
      await this.room.check(Buffer.byteLength(JSON.stringify(plan)), plan.steps.length);
      const job = randomUUID();
      await this.draft(job, plan).catch(async (error: unknown) => {
        // Left to expire, the draft would take room from other jobs for an hour.
        await this.store.discard(job);
        throw error;
      });
      await this.store.accept(job);
      const accepted = await this.head(job);
      if (!accepted) throw new Error('the job was not kept');
      return accepted;
    });
  }

  read(id: string, page: PageRequest) {
    return this.reach(() => this.store.read(id, page));
  }

  cancel(id: string) {
    return this.reach(() => this.store.cancel(id).then(() => this.head(id)));
  }

  async close(): Promise<void> {
    clearInterval(this.measuring);
    await this.queue?.close();
    this.redis.disconnect();
  }

  private async draft(job: string, { request, steps }: Plan): Promise<void> {
    const { recipe, ...variant } = this.variantOf(request.recipe);
    const order = { format: FORMAT, request: { ...request, recipe }, ...variant };
    await this.store.draft(job, order, steps, this.options.retention);
    const tickets = steps.flatMap((step, place) =>
      isFailure(step) ? [] : { name: 'cluster', data: { job, place }, opts: TICKET },
    );
    for (let start = 0; start < tickets.length; start += CHUNK) {
      await this.openQueue().addBulk(tickets.slice(start, start + CHUNK));
    }
  }

  private async head(id: string): Promise<Job | undefined> {
    const page = await this.store.read(id, { offset: 0, limit: 0 });
    if (!page) return undefined;
    const { results, next, ...job } = page;
    return job;
  }

  private openQueue(): Queue<Ticket> {
    // BullMQ's first contact is not tried again if it fails, so it is left with nothing to ask.
    const noHandshake = {
      skipVersionCheck: true,
      skipWaitingForReady: true,
      skipMetasUpdate: true,
    };
    this.queue ??= new Queue<Ticket>(QUEUE.name, {
      connection: this.redis,
      prefix: QUEUE.prefix,
      ...noHandshake,
    }).on('error', () => undefined); // The connection reports the same errors.
    return this.queue;
  }

  private async reach<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      if (!this.isConnected) throw new Error('there is no connection to Redis');
      return await work();
    } catch (cause) {
      if (isSumwrightError(cause)) throw cause;
      // A transaction that Redis refuses, as when it is full, holds the reason inside.
      const reason = (cause as { previousErrors?: Error[] }).previousErrors?.[0] ?? cause;
      const message = `The job queue is not available (${messageOf(reason)}). Try again shortly; direct summaries still work.`;
      throw new SumwrightError('queue-unavailable', message, { cause });
    }
  }
}
