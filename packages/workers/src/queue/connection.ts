import { SumwrightError } from '@sumwright/core';
import { Redis, type RedisOptions } from 'ioredis';

/** BullMQ's keys start with `sumwright:clusters`, and ours with `sumwright:job`. */
export const QUEUE = { prefix: 'sumwright', name: 'clusters' } as const;

/** A BullMQ job: one cluster of one of our jobs. */
export interface Ticket {
  readonly job: string;
  readonly place: number;
}

/** Hears once when Redis is lost, with the cause, and once when it is there again. */
export type OnConnection = (problem: string | undefined) => void;

/** A Redis that is silent for this long counts as down. BullMQ waits 5 s at most for a ticket. */
export const PATIENCE_MS = 10_000;
const PING_MS = 2000;

/** Keeps trying for as long as Redis is away. */
export function connect(url: string, options: RedisOptions, onChange?: OnConnection): Redis {
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url)) {
    // The address may hold a password, so it is not repeated.
    const message = 'The queue must be an address such as redis://localhost:6379 or rediss://…';
    throw new SumwrightError('invalid-option', message);
  }
  const redis = new Redis(url, {
    retryStrategy: (tries) => Math.min(tries * 100, 1000),
    socketTimeout: PATIENCE_MS,
    ...options,
  });
  let wasUp: boolean | undefined;
  const tell = (problem?: string) => {
    if (wasUp !== !problem) onChange?.(problem);
    wasUp = !problem;
  };
  redis.on('ready', () => tell());
  redis.on('error', ({ code, message }: NodeJS.ErrnoException) => tell(code ?? message));
  // A frozen Redis keeps its connections open, so only a question shows that it is silent.
  redis.on('ready', () => {
    // The connection reports a ping's failure.
    const pings = setInterval(() => redis.ping().catch(() => undefined), PING_MS);
    redis.once('close', () => clearInterval(pings));
  });
  return redis;
}
