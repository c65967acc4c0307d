import { messageOf, SumwrightError } from '@sumwright/core/runtime';
import type { RecipeInfo } from '@sumwright/workers';
import { type Jobs, PoolJobs } from '@sumwright/workers/jobs';
import { Pool } from '@sumwright/workers/pool';
import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import { Access } from './http/access.js';
import { Front } from './http/front.js';
import { Metrics } from './http/metrics.js';
import { addRoutes } from './http/routing.js';
import { type ServerOptions, type Settings, settingsOf } from './settings.js';

export interface Server {
  readonly url: string;
  /** Takes no new requests, finishes those in flight, and stops the threads. */
  close(): Promise<void>;
}

/** Resolves when every thread is ready and the server listens. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const settings = settingsOf(options);
  const access = new Access(settings);
  const front = new Front(settings, access);
  const pool = new Pool(settings.setup, settings);
  let jobs: Jobs | undefined;
  const close = async () => {
    await front.close();
    await jobs?.close();
    await pool.close();
  };
  try {
    const recipes = await pool.start();
    jobs = await openJobs(pool, recipes, settings, front.app.log);
    const metrics = new Metrics(pool, () => jobs?.available ?? false);
    front.report(metrics);
    await addRoutes(front.app, access, pool, { settings, recipes, jobs, metrics });
    return { url: await listen(front.app, settings), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function openJobs(
  pool: Pool,
  recipes: RecipeInfo[],
  settings: Settings,
  log: FastifyBaseLogger,
): Promise<Jobs> {
  const { queue: url, setup, retention } = settings;
  if (url === undefined) return new PoolJobs(pool, { retention });
  const { QueueJobs } = await import('@sumwright/workers/queue');
  const onConnection = (problem: string | undefined) =>
    problem ? log.warn({ problem }, 'queue down') : log.info('queue up');
  const onFull = (isFull: boolean) =>
    isFull ? log.warn('queue full') : log.info('queue has room');
  return QueueJobs.open(recipes, setup, { url, retention, onConnection, onFull });
}

const LISTEN_CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is in use. Choose another with --port',
  EACCES: 'permission is denied. Choose a port above 1023 with --port',
  EADDRNOTAVAIL: 'this machine has no such address. Check --host',
  ENOTFOUND: 'the name is unknown. Check --host',
};

function listen(app: FastifyInstance, { host, port }: Settings): Promise<string> {
  return app.listen({ host, port }).catch((cause: NodeJS.ErrnoException) => {
    const reason = LISTEN_CAUSES[cause.code ?? ''] ?? messageOf(cause);
    const message = `Cannot listen on ${host}, port ${port}: ${reason}.`;
    throw new SumwrightError('invalid-option', message, { cause });
  });
}
