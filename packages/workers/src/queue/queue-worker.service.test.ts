import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { DEFAULT_LIMITS } from '@sumwright/core/runtime';
import { createSummarizer } from '@sumwright/summarizer';
import { Queue } from 'bullmq';
import { story, TRIAL_PLUGIN } from '../clusters.fixture.js';
import { planJob } from '../jobs/plan.js';
import { openRunner } from '../pool/open-runner.js';
import { QueueJobs, startQueueWorker } from './index.js';
import { startRedis } from './redis.fixture.js';

const PROB = { recipe: 'prob' };
const HISTORY = { recipe: 'history', plugins: [TRIAL_PLUGIN] };
let redis: Awaited<ReturnType<typeof startRedis>>;
let opened: { close(): Promise<void> }[];

beforeEach(async () => {
  redis = await startRedis();
  opened = [];
});
afterEach(async () => {
  for (const each of opened) await each.close();
  redis.stop();
});

async function serve(setup, url = redis.url) {
  const recipes = await (await openRunner(setup)).run({ name: 'recipes', args: [] });
  const jobs = await QueueJobs.open(recipes, setup, { url, retention: 60 });
  opened.push(jobs);
  const submit = async (clusters, task = 'summary', options = {}) =>
    (await jobs.submit(await planJob({ task, options }, clusters, DEFAULT_LIMITS))).id;
  async function rowsOf(id: string) {
    while ((await jobs.read(id, { offset: 0, limit: 0 })).status === 'running')
      await setTimeout(20);
    return (await jobs.read(id, { offset: 0, limit: 1000 })).results;
  }
  return { jobs, submit, rowsOf };
}

async function work(setup, options = {}) {
  opened.push(await startQueueWorker(setup, { url: redis.url, threads: 1, ...options }));
}

const statistic = async (section: string, pattern: RegExp) =>
  Number(pattern.exec(await redis.client.info(section))?.[1] ?? 0);

test('a job of format 1, as release 0.1.0 wrote it, still runs', async () => {
  const job = '7f0c1f0e-5d0b-4d0a-9a55-0d3c2a1b9e11';
  const [first, second] = [1, 2].map((day) => ({
    id: `day-${day}`,
    documents: story(day).documents.map((text, at) => ({ id: String(at + 1), text })),
  }));
  await redis.client.hset(`sumwright:job:${job}`, {
    ...{ status: 'running', total: 2, done: 0, failed: 0, accepted: 1 },
    ...{ created: 1767225600.5, retention: 86400 },
    order: '{"format":1,"request":{"task":"keywords","recipe":"history","options":{"top":1}}}',
    'step:0': JSON.stringify({ cluster: first }),
    'id:0': 'day-1',
    'step:1': JSON.stringify({ cluster: { ...second, follows: 'day-1' }, previous: 0 }),
    'id:1': 'day-2',
  });
  await redis.client.set('sumwright:jobs:backlog', 2);
  const queue = new Queue('clusters', { connection: redis.client, prefix: 'sumwright' });
  await queue.addBulk([0, 1].map((place) => ({ name: 'cluster', data: { job, place } })));
  await queue.close();

  await work(HISTORY);
  expect(await (await serve(HISTORY)).rowsOf(job)).toMatchObject([
    { id: 'day-1', keywords: [{ weight: 0 }] },
    { id: 'day-2', keywords: [{ weight: 2 }] },
  ]);
});

test('a chain costs Redis a few reads for each link', async () => {
  const { submit, rowsOf } = await serve(HISTORY);
  const links = Array.from({ length: 200 }, (_, day) => ({
    ...story(day),
    follows: day > 0 ? `story-${day - 1}` : undefined,
  }));
  const id = await submit(links, 'keywords', { top: 1 });
  await work(HISTORY, { threads: 2 });
  const rows = await rowsOf(id);
  expect(rows.filter(({ error }) => error)).toEqual([]);
  expect(rows[5].keywords[0].weight).toBe(22222);
  expect(await statistic('commandstats', /cmdstat_hget:calls=(\d+)/)).toBeLessThan(15 * 200);
});

test('compress jobs hand back metadata, and summaries keep authors and groups', async () => {
  const setup = { recipe: 'bm25' };
  const { submit, rowsOf } = await serve(setup);
  await work(setup);
  const documents = story(1).documents.map((text, at) => ({
    ...{ id: `d${at}`, text, author: 'Ann', score: at },
    metadata: { page: at, tags: ['a', null] },
  }));
  const row = { id: 'q', query: 'Who will pay?', documents };
  const summarizer = await createSummarizer(setup);
  const [compression] = await rowsOf(await submit([row], 'compress', { words: 20 }));
  expect(compression).toEqual(await summarizer.compressCluster(row, { words: 20 }));
  expect(compression.passages[0].metadata).toEqual(documents[1].metadata);
  const options = { by: 'document', withDocuments: true } as const;
  const [summary] = await rowsOf(await submit([row], 'summary', options));
  expect(summary).toEqual({ ...(await summarizer.summarizeCluster(row, options)), documents });
});

test("a worker refuses a job if a plugin's bound component has another version", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sumwright-test-'));
  opened.push({ close: async () => rmSync(folder, { recursive: true }) });
  const setupOf = (version: string) => {
    const plugin = join(folder, `${version}.mjs`);
    writeFileSync(
      plugin,
      `export default { name: 'own', components: [], bind: (container) =>
        container.bind('weighter:flat').toConstantValue({
          kind: 'weighter', name: 'flat', description: 'Flat.', unit: 'word', version: '${version}',
          weigh: ({ analysis }) => new Float64Array(analysis.words.text.length).fill(1) }) };`,
    );
    return { ...PROB, plugins: [plugin], set: ['weighter=flat'] };
  };
  await work(setupOf('1'));
  const rowWith = async (version: string) => {
    const { submit, rowsOf } = await serve(setupOf(version));
    return (await rowsOf(await submit([story(1)])))[0];
  };
  expect(await rowWith('1')).toMatchObject({ recipe: 'prob' });
  expect((await rowWith('2')).error.message).toMatch(/weighter:flat@2 .* weighter:flat@1/);
});

test('a database that Redis lacks is refused, and no other is written', async () => {
  const refusal = { code: 'invalid-option', message: expect.stringContaining('no database 99') };
  await expect(serve(PROB, `${redis.url}/99`)).rejects.toMatchObject(refusal);
  await expect(work(PROB, { url: `${redis.url}/99` })).rejects.toMatchObject(refusal);
  await (await serve(PROB, `${redis.url}/3`)).submit([story(1)]);
  expect((await redis.client.info('keyspace')).match(/^db\d+/gm)).toEqual(['db3']);
});

test('a database that is lost later counts as down', async () => {
  const { jobs, submit } = await serve(PROB, `${redis.url}/3`);
  await redis.client.acl('SETUSER', 'default', '-select');
  await redis.client.client('KILL', 'TYPE', 'normal');
  const rejected = () => statistic('commandstats', /cmdstat_select:.*rejected_calls=(\d+)/);
  while ((await rejected()) < 2) await setTimeout(20);
  expect(jobs.available).toBe(false);
  await expect(submit([story(1)])).rejects.toMatchObject({ code: 'queue-unavailable' });
  expect(await redis.client.dbsize()).toBe(0);
});

describe('with maxmemory', () => {
  const used = () => statistic('memory', /used_memory:(\d+)/);

  test('jobs are refused before Redis is full, and those taken finish', async () => {
    const { jobs, submit, rowsOf } = await serve(PROB);
    const limit = 3 * 2 ** 20;
    await redis.client.config('SET', 'maxmemory', limit);
    const taken = [];
    const fill = async () => {
      for (;;) taken.push(await submit([1, 2, 3, 4, 5].map(story)));
    };
    await expect(fill()).rejects.toMatchObject({ code: 'queue-unavailable' });
    expect([taken.length > 10, jobs.full, jobs.available]).toEqual([true, true, false]);
    expect(await used()).toBeLessThan(limit);

    await work(PROB);
    for (const id of taken) expect((await rowsOf(id)).at(-1)).toMatchObject({ recipe: 'prob' });
    await redis.client.config('SET', 'maxmemory', 2 * limit);
    while (!jobs.available) await setTimeout(20);
  });

  test('jobs finish and can be cancelled although something else has filled Redis', async () => {
    const { jobs, submit, rowsOf } = await serve(PROB);
    const [kept, dropped] = [await submit([story(1)]), await submit([story(2)])];
    await redis.client.config('SET', 'maxmemory', 1);
    expect(await jobs.cancel(dropped)).toMatchObject({ status: 'cancelled' });
    await work(PROB);
    expect(await rowsOf(kept)).toMatchObject([{ recipe: 'prob' }]);
  });
});

test('a worker that Redis refuses waits between its tries, and then goes on', async () => {
  const { submit, rowsOf } = await serve(PROB);
  const id = await submit([story(1)]);
  await redis.client.config('SET', 'min-replicas-to-write', 1);
  const reasons = [];
  await work(PROB, { onRetry: (reason) => reasons.push(reason) });
  while (reasons.length < 2) await setTimeout(20);
  await redis.client.config('SET', 'min-replicas-to-write', 0);
  expect(await rowsOf(id)).toMatchObject([{ recipe: 'prob' }]);
  expect(await statistic('errorstats', /NOREPLICAS:count=(\d+)/)).toBeLessThan(20);
});
