import { randomUUID } from 'node:crypto';
import { SumwrightError } from '@sumwright/core';
import { isFailure } from '@sumwright/formats';
import pLimit, { type LimitFunction } from 'p-limit';
import pMap from 'p-map';
import { type Row, rowOf } from '../rows.js';
import type { Runner } from '../pool/runner.js';
import { type Job, type Jobs, pageOf, type PageRequest, type Slot } from './jobs.js';
import { ancestorsOf, idOf, type Plan, type Step } from './plan.js';

export interface PoolJobOptions {
  /** Seconds for which a finished job is kept. */
  readonly retention: number;
  /** Characters of waiting clusters and kept rows, above which new jobs are refused. */
  readonly capacity?: number;
}

interface Held {
  job: Job;
  readonly slots: Slot[];
  size: number;
}

const CAPACITY = 256 * 2 ** 20;

/** Jobs in this process's memory. They take turns with each other and with direct requests. */
export class PoolJobs implements Jobs {
  readonly durable = false;
  private readonly held = new Map<string, Held>();
  private readonly inTurn: LimitFunction;

  constructor(
    private readonly runner: Runner,
    private readonly options: PoolJobOptions,
  ) {
    this.inTurn = pLimit(runner.threads);
  }

  get available(): boolean {
    return !this.full;
  }

  get full(): boolean {
    let used = 0;
    for (const { size } of this.held.values()) used += size;
    return used > (this.options.capacity ?? CAPACITY);
  }

  async submit(plan: Plan): Promise<Job> {
    if (this.full) {
      const message = 'The server holds all the jobs that it can. Try again when some have ended.';
      throw new SumwrightError('overloaded', message);
    }
    const { steps } = plan;
    const slots = steps.map((step) => ({ id: idOf(step) }));
    const held: Held = {
      job: {
        id: randomUUID(),
        status: 'running',
        total: steps.length,
        done: 0,
        failed: 0,
        createdAt: new Date().toISOString(),
      },
      slots,
      size: JSON.stringify(slots).length,
    };
    this.held.set(held.job.id, held);
    void this.work(held, plan);
    return held.job;
  }

  async read(id: string, { offset, limit }: PageRequest) {
    const held = this.held.get(id);
    return held && pageOf(held.job, offset, held.slots.slice(offset, offset + limit));
  }

  async cancel(id: string) {
    const held = this.held.get(id);
    if (held?.job.status === 'running') this.finish(held, 'cancelled');
    return held?.job;
  }

  async close(): Promise<void> {
    await Promise.all([...this.held.keys()].map((id) => this.cancel(id)));
  }

  private async work(held: Held, { request, steps }: Plan): Promise<void> {
    const inputSize = JSON.stringify([request, steps]).length;
    held.size += inputSize;
    const stepAt = (place: number) => steps[place] as Step;
    const rowAt = (step: Step) =>
      rowOf(this.runner, request, step.cluster, ancestorsOf(held.job.id, step, stepAt));
    const take = (step: Plan['steps'][number], place: number) =>
      this.inTurn(async () => {
        if (held.job.status !== 'running') return;
        this.record(held, place, isFailure(step) ? step : await rowAt(step));
      });
    await pMap(steps, take, { concurrency: this.runner.threads });
    held.size -= inputSize;
  }

  private record(held: Held, place: number, result: Row): void {
    const { job } = held;
    if (job.status !== 'running') return;
    const row = JSON.stringify(result);
    held.slots[place] = { row };
    held.size += row.length;
    held.job = { ...job, done: job.done + 1, failed: job.failed + Number(isFailure(result)) };
    if (held.job.done === job.total) this.finish(held, 'completed');
  }

  private finish(held: Held, status: Job['status']): void {
    const lifetime = this.options.retention * 1000;
    held.job = { ...held.job, status, expiresAt: new Date(Date.now() + lifetime).toISOString() };
    setTimeout(() => this.held.delete(held.job.id), lifetime).unref();
  }
}
