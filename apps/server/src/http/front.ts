import { EventEmitter, once } from 'node:events';
import Fastify, {
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
} from 'fastify';
import type { Settings } from '../settings.js';
import type { Access } from './access.js';
import { answerClientError } from './client-errors.js';
import { failureOf, Refusal, statusOf } from './failures.js';
import type { Metrics } from './metrics.js';

/** No reply may load anything from elsewhere, run inline code, be framed, or be kept by a cache. */
const HEADERS = {
  'content-security-policy':
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

const RETRY_AFTER_SECONDS = 1;
/** For a client to send its whole request, and at shutdown to take its reply. */
const TRANSFER_MS = 120_000;

/** What every request passes, whatever its route: the sender's check, failures, logs, shutdown. */
export class Front {
  readonly app: FastifyInstance;
  private readonly events = new EventEmitter();
  private readonly failures = new WeakMap<FastifyRequest, string>();
  private inFlight = 0;
  private closing = false;

  constructor(
    private readonly settings: Settings,
    access: Access,
  ) {
    this.app = Fastify({
      logger: { stream: settings.log },
      logController: new LogController({ disableRequestLogging: true }),
      bodyLimit: settings.maxBody,
      requestTimeout: TRANSFER_MS,
      return503OnClosing: false,
      clientErrorHandler: answerClientError,
      frameworkErrors: (error, request, reply) => void this.fail(error, request, reply),
    });
    this.app.setErrorHandler((error, request, reply) => this.fail(error, request, reply));
    this.app.addHook('onRequest', async (request, reply) => {
      this.inFlight++;
      reply.raw.once('close', () => --this.inFlight === 0 && this.events.emit('idle'));
      reply.headers(HEADERS);
      access.checkSender(request.headers);
      if (this.closing) throw new Refusal('shutting-down', 'The server is shutting down.');
    });
  }

  /** Logs codes and patterns only: a message or a path may quote what a user sent. */
  report(metrics: Metrics): void {
    this.app.addHook('onResponse', async (request, { statusCode: status, elapsedTime }) => {
      const { method, routeOptions } = request;
      const route = routeOptions.url ?? 'unknown';
      metrics.record(method, route, status, elapsedTime);
      if (status === 200 && (route === '/healthz' || route === '/metrics')) return;
      const entry = {
        method,
        route,
        status,
        ms: Math.round(elapsedTime),
        code: this.failures.get(request),
      };
      request.log[status >= 500 ? 'error' : 'info'](entry, 'request');
    });
  }

  /** Takes no new requests, and finishes those in flight. */
  async close(): Promise<void> {
    this.closing = true;
    const closed = this.app.close();
    const { server } = this.app;
    // Node stops timing slow clients once the server is closed.
    const patience = AbortSignal.timeout(this.settings.timeLimit * 1000 + TRANSFER_MS);
    if (this.inFlight > 0) await Promise.race([once(this.events, 'idle'), once(patience, 'abort')]);
    server.closeAllConnections();
    await closed;
  }

  private fail(error: unknown, request: FastifyRequest, reply: FastifyReply) {
    const failure = failureOf(error, this.settings);
    const status = statusOf(failure.error.code);
    this.failures.set(request, failure.error.code);
    // A client that is still sending sees the reply only if the rest of its body is taken.
    request.raw.unpipe().resume();
    reply.removeHeader('connection');
    if (status === 429 || status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
    if (status === 401) reply.header('www-authenticate', 'Bearer');
    return reply.code(status).type('application/json').send(failure);
  }
}
