import { availableParallelism } from 'node:os';
import type { Writable } from 'node:stream';
import { DEFAULT_LIMITS } from '@sumwright/core/runtime';
import { DEFAULT_TIME_LIMIT, type WorkerSetup } from '@sumwright/workers';

export interface ServerOptions {
  /** Recipes, plugins and limits. They are fixed here: no request can change them. */
  readonly setup?: WorkerSetup;
  readonly host?: string;
  /** 0 takes any free port. */
  readonly port?: number;
  /** Needed on any address but loopback. */
  readonly apiKey?: string;
  /** Names under which a proxy passes requests to a server on loopback. They need a key too. */
  readonly allowedHosts?: readonly string[];
  /** The address of Redis. Without one, jobs run in this process. */
  readonly queue?: string;
  readonly threads?: number;
  /** Bytes in a request's body. */
  readonly maxBody?: number;
  /** Requests that may wait for a thread. */
  readonly maxWaiting?: number;
  /** Seconds that a request, or a cluster of a job, may run. */
  readonly timeLimit?: number;
  /** Seconds for which a finished job is kept. */
  readonly retention?: number;
  /** Gets one JSON object a line. */
  readonly log?: Pick<Writable, 'write'>;
}

export function settingsOf(options: ServerOptions) {
  const {
    setup = {},
    host = '127.0.0.1',
    port = 8080,
    allowedHosts = [],
    queue,
    threads = availableParallelism(),
    maxBody = 32 * 2 ** 20,
    maxWaiting = 32 * threads,
    timeLimit = DEFAULT_TIME_LIMIT,
    retention = 24 * 3600,
    log = process.stderr,
  } = options;
  return {
    ...{ setup, host, port, allowedHosts, queue, threads },
    ...{ maxBody, maxWaiting, timeLimit, retention, log },
    apiKey: options.apiKey?.trim() || undefined,
    limits: { ...DEFAULT_LIMITS, ...setup.limits },
  };
}

export type Settings = ReturnType<typeof settingsOf>;
