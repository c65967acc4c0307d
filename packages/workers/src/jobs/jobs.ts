import type { Failure } from '@sumwright/core';
import type { Row } from '../rows.js';
import type { Plan } from './plan.js';

export type JobStatus = 'running' | 'completed' | 'cancelled';

export interface Job {
  readonly id: string;
  readonly status: JobStatus;
  readonly total: number;
  /** Clusters that have their row, and those among them whose row is a failure. */
  readonly done: number;
  readonly failed: number;
  readonly createdAt: string;
  /** Set once the job has finished. */
  readonly expiresAt?: string;
}

export interface PageRequest {
  readonly offset: number;
  readonly limit: number;
}

export interface JobPage extends Job {
  /** In input order from the offset, up to the first cluster that is not done. */
  readonly results: readonly Row[];
  /** The offset to ask for next. It is absent after the last row. */
  readonly next?: number;
}

/** Where jobs run and wait. An unknown or expired id gives `undefined`. */
export interface Jobs {
  /** Whether jobs outlive this process. */
  readonly durable: boolean;
  /** Whether new jobs can be taken just now. */
  readonly available: boolean;
  /** Whether the only obstacle is a lack of room: the jobs that were taken go on. */
  readonly full: boolean;
  submit(plan: Plan): Promise<Job>;
  read(id: string, page: PageRequest): Promise<JobPage | undefined>;
  /** Keeps the rows so far. A job that has finished stays as it is. */
  cancel(id: string): Promise<Job | undefined>;
  close(): Promise<void>;
}

/** A cluster's id, and its row as JSON if it has one. */
export interface Slot {
  readonly id?: string;
  readonly row?: string;
}

/** Characters of JSON after which a page ends early: rows may hold their documents. */
const PAGE_SIZE = 16 * 2 ** 20;

const cancelled = (id: string | undefined): Failure => ({
  id,
  error: { code: 'cancelled', message: 'The job was cancelled before this cluster was done.' },
});

export function pageOf(job: Job, offset: number, slots: readonly Slot[]): JobPage {
  const results: Row[] = [];
  let size = 0;
  for (const { id, row } of slots) {
    if (size > PAGE_SIZE || (row === undefined && job.status !== 'cancelled')) break;
    results.push(row === undefined ? cancelled(id) : (JSON.parse(row) as Row));
    size += row?.length ?? 0;
  }
  const next = offset + results.length;
  return { ...job, results, ...(next < job.total && { next }) };
}
