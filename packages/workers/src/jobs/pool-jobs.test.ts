import { setImmediate } from 'node:timers/promises';
import { DEFAULT_LIMITS } from '@sumwright/core/runtime';
import { story } from '../clusters.fixture.js';
import { openRunner } from '../pool/open-runner.js';
import { planJob } from './plan.js';
import { PoolJobs } from './pool-jobs.js';

test('new jobs are refused while the store is full, and taken again once it has room', async () => {
  const runner = await openRunner({ recipe: 'prob' });
  const jobs = new PoolJobs(runner, { retention: 0.01, capacity: 100 });
  const plan = await planJob({ task: 'summary', options: {} }, [story(1)], DEFAULT_LIMITS);
  const { id } = await jobs.submit(plan);
  await expect(jobs.submit(plan)).rejects.toMatchObject({ code: 'overloaded' });
  while (await jobs.read(id, { offset: 0, limit: 0 })) await setImmediate();
  expect(await jobs.submit(plan)).toMatchObject({ status: 'running' });
  await jobs.close();
});
