import type { Pool } from '@sumwright/workers/pool';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

/** Seconds. */
const BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60];

/** The server's Prometheus metrics, in a registry of its own. */
export class Metrics {
  readonly registry = new Registry();
  private readonly requests = new Counter({
    name: 'sumwright_requests_total',
    help: 'Requests that were answered.',
    labelNames: ['method', 'route', 'status'],
    registers: [this.registry],
  });
  private readonly durations = new Histogram({
    name: 'sumwright_request_duration_seconds',
    help: 'Time from a request to its answer.',
    labelNames: ['method', 'route'],
    buckets: BUCKETS,
    registers: [this.registry],
  });

  constructor(pool: Pool, queueIsUp: () => boolean) {
    collectDefaultMetrics({ register: this.registry });
    this.gauge('pool_threads', 'Threads in the pool.', () => pool.threads);
    this.gauge('pool_running', 'Tasks that are running.', () => pool.load.running);
    this.gauge('pool_waiting', 'Tasks that wait for a thread.', () => pool.load.waiting);
    this.gauge('jobs_available', '1 while new jobs are taken, else 0.', () => Number(queueIsUp()));
    new Counter({
      name: 'sumwright_pool_replaced_total',
      help: 'Threads that died or were stopped at the time limit.',
      registers: [this.registry],
      collect() {
        this.reset();
        this.inc(pool.load.replaced);
      },
    });
  }

  record(method: string, route: string, status: number, milliseconds: number): void {
    this.requests.inc({ method, route, status });
    this.durations.observe({ method, route }, milliseconds / 1000);
  }

  private gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `sumwright_${name}`,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }
}
