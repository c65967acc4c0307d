import { isFailure } from '@sumwright/formats';
import type { Redis } from 'ioredis';
import type { Row } from '../rows.js';
import { type Job, type JobStatus, pageOf, type PageRequest } from '../jobs/jobs.js';
import { idOf, type Plan, type Step } from '../jobs/plan.js';
import type { Request } from '../tasks/requests.js';
import { EVEN_IF_FULL } from './connection.js';

/** Jobs wait in Redis across upgrades: every release must read each format up to its own. */
export const FORMAT = 2;

/** What a worker must know of a job beside its clusters. */
export interface Order {
  readonly format: number;
  readonly request: Request;
  /** A hash of the server's recipe file, `--set` and `--model`, where they apply to this job. */
  readonly variant?: string;
  /** Since format 2: the components that the server's recipe takes from plugins. */
  readonly components?: readonly string[];
}

/** A job whose submission breaks off is gone after this long. */
const DRAFT_SECONDS = 3600;
/** Fields to write with one command. */
const CHUNK = 200;

const HEAD = ['status', 'total', 'done', 'failed', 'created', 'expires'] as const;

/** The number of clusters without a row, in all jobs that were accepted and have not ended. */
const BACKLOG = 'sumwright:jobs:backlog';

/** Lua runs as one step, so a cluster that two workers finish still gets one row and one count. */
const LUA = `${EVEN_IF_FULL}
local key = KEYS[1]
if redis.call('HGET', key, 'status') ~= 'running' then return end
local total = tonumber(redis.call('HGET', key, 'total'))
local function left() return total - tonumber(redis.call('HGET', key, 'done')) end
local function addToBacklog(count)
  if count ~= 0 and redis.call('HEXISTS', key, 'accepted') == 1 then
    redis.call('INCRBY', KEYS[2], count)
  end
end
local function finish(status)
  addToBacklog(-left())
  local retention = tonumber(redis.call('HGET', key, 'retention'))
  redis.call('HSET', key, 'status', status, 'expires', redis.call('TIME')[1] + retention)
  for place = 0, total - 1 do redis.call('HDEL', key, 'step:' .. place) end
  redis.call('HDEL', key, 'order')
  redis.call('EXPIRE', key, retention)
end
local function finishIfDone()
  if left() == 0 then finish('completed') end
end
`;
const ACCEPT = `${LUA}
redis.call('HSET', key, 'accepted', 1)
redis.call('PERSIST', key)
addToBacklog(left())
finishIfDone()`;
const CANCEL = `${LUA} finish('cancelled')`;
const RECORD = `${LUA}
if redis.call('HSETNX', key, 'row:' .. ARGV[1], ARGV[2]) == 0 then return end
redis.call('HINCRBY', key, 'done', 1)
redis.call('HINCRBY', key, 'failed', ARGV[3])
addToBacklog(-1)
finishIfDone()`;

const keyOf = (id: string) => `sumwright:job:${id}`;
const dateOf = (seconds: string | null) => new Date(Number(seconds) * 1000).toISOString();

/** Each job is one Redis hash, so that all of it expires together. */
export class Store {
  constructor(private readonly redis: Redis) {}

  /** Writes a job that will vanish unless it is accepted. */
  async draft(id: string, order: Order, steps: Plan['steps'], retention: number): Promise<void> {
    const key = keyOf(id);
    const failed = steps.filter(isFailure).length;
    const head = {
      status: 'running',
      total: steps.length,
      done: failed,
      failed,
      created: Date.now() / 1000,
      retention: Math.ceil(retention),
      order: JSON.stringify(order),
    };
    await this.redis.multi().hset(key, head).expire(key, DRAFT_SECONDS).exec();
    for (let start = 0; start < steps.length; start += CHUNK) {
      const fields = steps.slice(start, start + CHUNK).flatMap((step, index) => {
        const place = start + index;
        const content = [`${isFailure(step) ? 'row' : 'step'}:${place}`, JSON.stringify(step)];
        return [...content, `id:${place}`, idOf(step) ?? ''];
      });
      await this.redis.hset(key, fields);
    }
  }

  async discard(id: string): Promise<void> {
    await this.redis.del(keyOf(id));
  }

  async accept(id: string): Promise<void> {
    await this.run(ACCEPT, id);
  }

  async cancel(id: string): Promise<void> {
    await this.run(CANCEL, id);
  }

  async record(id: string, place: number, row: Row): Promise<void> {
    await this.run(RECORD, id, place, JSON.stringify(row), Number(isFailure(row)));
  }

  /** Tickets are no measure of this: those of a cancelled job stay until a worker passes over them. */
  async backlog(): Promise<number> {
    return Number(await this.redis.get(BACKLOG));
  }

  async read(id: string, { offset, limit }: PageRequest) {
    const fields = Array.from({ length: limit }, (_, at) => [
      `id:${offset + at}`,
      `row:${offset + at}`,
    ]);
    const values = await this.redis.hmget(keyOf(id), ...HEAD, ...fields.flat());
    const [status, total, done, failed, created, expires, ...pairs] = values;
    if (status === null) return undefined;
    const job: Job = {
      id,
      status: status as JobStatus,
      total: Number(total),
      done: Number(done),
      failed: Number(failed),
      createdAt: dateOf(created),
      ...(expires !== null && { expiresAt: dateOf(expires) }),
    };
    const slots = fields
      .slice(0, Math.max(0, job.total - offset))
      .map((_, at) => ({ id: pairs[2 * at] ?? undefined, row: pairs[2 * at + 1] ?? undefined }));
    return pageOf(job, offset, slots);
  }

  /** The work on a cluster, unless it has its row or its job has ended. */
  async pending(id: string, place: number): Promise<{ order: Order; step: Step } | undefined> {
    const [order, step, row] = await this.redis.hmget(
      keyOf(id),
      'order',
      `step:${place}`,
      `row:${place}`,
    );
    if (order === null || step === null || row !== null) return undefined;
    return { order: JSON.parse(order) as Order, step: JSON.parse(step) as Step };
  }

  async step(id: string, place: number): Promise<Step> {
    const step = await this.redis.hget(keyOf(id), `step:${place}`);
    if (step === null) throw new Error(`Job ${id} has ended.`);
    return JSON.parse(step) as Step;
  }

  private run(script: string, id: string, ...values: (string | number)[]) {
    return this.redis.eval(script, 2, keyOf(id), BACKLOG, ...values);
  }
}
