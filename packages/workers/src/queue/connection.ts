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

/** Keeps trying for as long as Redis is away. */
export function connect(url: string, options: RedisOptions, onChange?: OnConnection): Redis {
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url)) {
    // The address may hold a password, so it is not repeated.
    const message = 'The queue must be an address such as redis://localhost:6379 or rediss://…';
    throw new SumwrightError('invalid-option', message);
  }
  const redis = new Redis(url, {
    retryStrategy: (tries) => Math.min(tries * 100, 1000),
    ...options,
  });
  let wasUp: boolean | undefined;
  const tell = (problem?: string) => {
    if (wasUp !== !problem) onChange?.(problem);
    wasUp = !problem;
  };
  redis.on('ready', () => tell());
  redis.on('error', ({ code, message }: NodeJS.ErrnoException) => tell(code ?? message));
  return redis;
}
