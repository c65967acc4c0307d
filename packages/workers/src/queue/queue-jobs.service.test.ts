import { setTimeout } from 'node:timers/promises';
import { DEFAULT_LIMITS } from '@sumwright/core/runtime';
import { story } from '../clusters.fixture.js';
import { planJob } from '../jobs/plan.js';
import { QueueJobs, startQueueWorker } from './index.js';
import { startRedis } from './redis.fixture.js';

const setup = { recipe: 'prob' };
const HEAD = { offset: 0, limit: 0 };
const planOf = (clusters: number) =>
  planJob(
    { task: 'summary', options: {}, recipe: 'prob' },
    Array.from({ length: clusters }, (_, number) => story(number)),
    DEFAULT_LIMITS,
  );

let redis: Awaited<ReturnType<typeof startRedis>>;
let url: string;
let jobs: QueueJobs;

beforeEach(async () => {
  redis = await startRedis();
  url = redis.url;
  jobs = await QueueJobs.open([], setup, { url, retention: 60, capacity: 2 });
  while (!jobs.available) await setTimeout(20);
});

afterEach(async () => {
  await jobs.close();
  redis.stop();
});

async function finished(id: string) {
  for (;;) {
    const job = await jobs.read(id, HEAD);
    if (job.status !== 'running') return job;
    await setTimeout(20);
  }
}

test('clusters count towards the limit until they are done or cancelled', async () => {
  const full = async () =>
    expect(jobs.submit(await planOf(1))).rejects.toMatchObject({ code: 'overloaded' });
  const cancelled = await jobs.submit(await planOf(3));
  await full();
  await jobs.cancel(cancelled.id);
  await jobs.cancel(cancelled.id);
  const next = await jobs.submit(await planOf(3));
  await full();

  const worker = await startQueueWorker(setup, { url, threads: 1, timeLimit: 60 });
  expect(await finished(next.id)).toMatchObject({ done: 3, failed: 0 });
  await worker.close();
  await jobs.submit(await planOf(2));
  await jobs.submit(await planOf(1));
  await full();
});

test('a frozen Redis counts as down until it thaws, and a worker stops without it', async () => {
  const worker = await startQueueWorker(setup, { url, threads: 1, timeLimit: 60 });
  const { id } = await jobs.submit(await planOf(1000));
  while ((await jobs.read(id, HEAD)).done === 0) await setTimeout(5);

  redis.server.kill('SIGSTOP');
  await worker.close();
  while (jobs.available) await setTimeout(20);
  await expect(jobs.submit(await planOf(1))).rejects.toMatchObject({ code: 'queue-unavailable' });

  redis.server.kill('SIGCONT');
  while (!jobs.available) await setTimeout(20);
  expect(await jobs.read(id, HEAD)).toMatchObject({ status: 'running', failed: 0 });
});
