import { SumwrightError, toFailure } from '@sumwright/core/runtime';
import { type Job, Worker } from 'bullmq';
import { type Row, rowOf } from '../rows.js';
import { ancestorsOf } from '../jobs/plan.js';
import { Pool, type PoolOptions } from '../pool/pool.js';
import type { WorkerSetup } from '../tasks/setup.js';
import { BackOff } from './back-off.js';
import { connect, DrainingRedis, type OnConnection, QUEUE, type Ticket } from './connection.js';
import { FORMAT, Store } from './store.js';
import { differenceOf, variantsOf } from './variant.js';

export interface QueueWorkerOptions extends PoolOptions {
  readonly url: string;
  readonly onConnection?: OnConnection;
  /** Hears why the worker waits before it tries again. */
  onRetry?(reason: string): void;
}

export interface QueueWorker {
  /** Finishes the clusters in hand, and takes no more. */
  close(): Promise<void>;
}

/** The main thread is idle and renews its locks on time, so a dead worker can be noticed soon. */
const LOCK_MS = 10_000;
const STALLED_CHECK_MS = 2000;
/** A cluster that has outlived so many workers is taken for the cause of their end. */
const MOST_DEATHS = 5;
/** Tickets in hand for each thread, so that it need not wait for Redis. */
const READ_AHEAD = 2;

/** Takes clusters from the queue until it is closed. */
export async function startQueueWorker(
  setup: WorkerSetup,
  options: QueueWorkerOptions,
): Promise<QueueWorker> {
  const { url, onConnection, onRetry } = options;
  const redis = await connect(url, { maxRetriesPerRequest: null }, onConnection, DrainingRedis);
  const pool = new Pool(setup, options);
  const release = () => pool.close().then(() => redis.disconnect());
  const variantOf = await pool
    .start()
    .then((recipes) => variantsOf(recipes, setup))
    .catch((error: unknown) => release().then(() => Promise.reject(error)));
  const store = new Store(redis);

  async function rowFor({ data: { job, place }, stalledCounter }: Job<Ticket>) {
    const pending = await store.pending(job, place);
    if (!pending) return undefined;
    const { order, step } = pending;
    if (order.format > FORMAT) throw new Error(`Job ${job} needs a newer release of Sumwright.`);
    const refuse = (error: SumwrightError): Row => toFailure(error, step.cluster.id);
    if (stalledCounter >= MOST_DEATHS) {
      const message = `${MOST_DEATHS} workers died while they had this cluster.`;
      return refuse(new SumwrightError('worker-died', message));
    }
    const difference = differenceOf(order, variantOf(order.request.recipe));
    if (difference) return refuse(new SumwrightError('invalid-recipe', difference));
    const ancestors = ancestorsOf(job, step, (at) => store.step(job, at));
    return rowOf(pool, order.request, step.cluster, ancestors);
  }

  const worker = new Worker<Ticket>(
    QUEUE.name,
    async (ticket) => {
      const row = await rowFor(ticket);
      if (row) await store.record(ticket.data.job, ticket.data.place, row);
    },
    {
      connection: redis,
      prefix: QUEUE.prefix,
      concurrency: options.threads * READ_AHEAD,
      lockDuration: LOCK_MS,
      stalledInterval: STALLED_CHECK_MS,
      // BullMQ would drop the ticket, and leave its cluster without a row.
      maxStalledCount: 1_000_000,
    },
  );
  const backOff = new BackOff(worker, onRetry);
  worker.on('failed', (_, error) => backOff.after(error));
  // While Redis is away, the connection has already said so.
  worker.on('error', (error) => redis.status === 'ready' && backOff.after(error));

  async function close() {
    // If Redis is lost from now on, what waits for it fails, and its clusters go to other workers.
    redis.options.retryStrategy = null;
    await worker.close(redis.status !== 'ready');
    await release();
  }
  return { close };
}
