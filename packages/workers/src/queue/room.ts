import { SumwrightError } from '@sumwright/core';
import type { Redis } from 'ioredis';
import type { Store } from './store.js';

/** Bytes for a waiting cluster's ticket and its row to come: a summary takes about 1.6 KB. */
const CLUSTER_BYTES = 2048;
/** Shares of `maxmemory`. The first two differ so that the state does not flicker. */
const FULL = 0.8;
const FREE_AGAIN = 0.75;
const WITH_NEW_JOB = 0.9;

/** Keeps part of Redis's memory free for the results of the jobs that it has taken. */
export class Room {
  /** As of the latest measuring. */
  isFull = false;

  constructor(
    private readonly redis: Redis,
    private readonly store: Store,
    private readonly onChange?: (isFull: boolean) => void,
  ) {}

  async measure() {
    const [info, backlog] = await Promise.all([this.redis.info('memory'), this.store.backlog()]);
    const field = (name: string) => Number(new RegExp(`^${name}:(\\d+)`, 'm').exec(info)?.[1] ?? 0);
    const limit = field('maxmemory') || Infinity;
    const taken =
      field('used_memory') - field('mem_not_counted_for_evict') + backlog * CLUSTER_BYTES;
    const isFull = taken > limit * (this.isFull ? FREE_AGAIN : FULL);
    if (isFull !== this.isFull) this.onChange?.(isFull);
    this.isFull = isFull;
    return { limit, taken };
  }

  /** Throws unless there is room for a job of so many bytes and clusters. */
  async check(bytes: number, clusters: number): Promise<void> {
    const { limit, taken } = await this.measure();
    const needed = bytes + clusters * CLUSTER_BYTES;
    if (!this.isFull && taken + needed <= limit * WITH_NEW_JOB) return;
    if (!this.isFull && needed > limit * WITH_NEW_JOB) {
      const message = "The job is too large for Redis's maxmemory. Split it into smaller jobs.";
      throw new SumwrightError('limit-exceeded', message);
    }
    throw new SumwrightError(
      'queue-unavailable',
      'Redis is too near its maxmemory to take this job. Try again when jobs have ended or expired, or give Redis more memory.',
    );
  }
}
