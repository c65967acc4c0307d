import { once } from 'node:events';
import { messageOf, SumwrightError } from '@sumwright/core/runtime';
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

/**
 * Redis lets a script run on past `maxmemory` once it has made a write that takes no memory. With
 * this one in front, work that has been accepted can always be finished or cancelled.
 */
export const EVEN_IF_FULL = "redis.call('DEL', 'sumwright:nothing')\n";

/** For workers, whose BullMQ scripts would otherwise take no ticket from a full Redis. */
export class DrainingRedis extends Redis {
  override defineCommand(...[name, definition]: Parameters<Redis['defineCommand']>): void {
    super.defineCommand(name, { ...definition, lua: EVEN_IF_FULL + definition.lua });
  }
}

/** The address may hold a password, so no message repeats it. */
function checkAddress(url: string): void {
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url)) {
    const message = 'The queue must be an address such as redis://localhost:6379 or rediss://…';
    throw new SumwrightError('invalid-option', message);
  }
  const { pathname, searchParams } = new URL(url);
  if (![pathname.slice(1), ...searchParams.getAll('db')].every((db) => /^\d*$/.test(db))) {
    const message = "After the host, the queue's address takes only the number of a database.";
    throw new SumwrightError('invalid-option', message);
  }
}

const isAboutDatabase = (error: unknown) =>
  (error as { command?: { name: string } }).command?.name === 'select';

/** Resolves after the first attempt, and keeps trying for as long as Redis is away. */
export async function connect(
  url: string,
  options: RedisOptions,
  onChange?: OnConnection,
  Client = Redis,
): Promise<Redis> {
  checkAddress(url);
  const redis = new Client(url, {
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
  // ioredis would go on in database 0.
  redis.on('error', (error) => isAboutDatabase(error) && redis.disconnect(true));
  // A frozen Redis keeps its connections open, so only a question shows that it is silent.
  redis.on('ready', () => {
    // The connection reports a ping's failure.
    const pings = setInterval(() => redis.ping().catch(() => undefined), PING_MS);
    redis.once('close', () => clearInterval(pings));
  });
  await once(redis, 'ready').catch((cause: unknown) => {
    if (!isAboutDatabase(cause) || !/^ERR /.test(messageOf(cause))) return;
    redis.disconnect();
    const message = `The queue's Redis has no database ${redis.options.db} (${messageOf(cause)}). Choose another in its address.`;
    throw new SumwrightError('invalid-option', message, { cause });
  });
  return redis;
}
