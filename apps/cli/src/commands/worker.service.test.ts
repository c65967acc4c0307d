import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { sumwright } from '../command.fixture.js';
import { processesForTests } from '../service.fixture.js';

const { start, serve, work } = processesForTests();
const scratch = mkdtempSync(join(tmpdir(), 'sumwright-test-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const plugin = '../../../../packages/workers/src/trial-plugin.fixture.js';
const TRIAL = ['--plugin', fileURLToPath(new URL(plugin, import.meta.url)), '--recipe', 'obedient'];

async function until(condition: () => unknown): Promise<void> {
  while (!(await condition())) await setTimeout(50);
}

/** A real Redis on a free port, which can be started again on the same data. */
async function startRedis(...settings: string[]) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  const folder = mkdtempSync(join(scratch, 'redis-'));
  const flags = [
    '--bind',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--dir',
    folder,
    '--appendonly',
    'yes',
    ...settings,
  ];
  const again = () => start('redis-server', flags, /Ready to accept connections/);
  return { ...(await again()), again, queue: ['--queue', `redis://127.0.0.1:${port}`] };
}

const cluster = (number: number) => ({
  id: `day-${number}`,
  documents: [
    { id: 'a', text: `The strike at the harbour entered day ${number} with no talks in sight.` },
    { id: 'b', text: `Some ${number + 2} ships waited outside the harbour because of the strike.` },
  ],
});
const clustersUpTo = (count: number) => Array.from({ length: count }, (_, day) => cluster(day));

type Server = Awaited<ReturnType<typeof serve>>;

async function submit(server: Server, request: object): Promise<string> {
  const { status, body } = await server.send('/v1/jobs', request);
  expect([status, body]).toMatchObject([202, { durable: true, notices: [] }]);
  return `/v1/jobs/${body.id}`;
}

async function rowsOf(server: Server, job: string) {
  const rows = [];
  await until(async () => {
    const { status, body } = await server.send(`${job}?offset=${rows.length}&limit=150`);
    if (status === 503) return false;
    rows.push(...body.results);
    return body.next === undefined;
  });
  return rows;
}

function batchOf(clusters: object[], flags: string[]) {
  const input = clusters.map((row) => JSON.stringify(row)).join('\n');
  const { stdout } = sumwright(['batch', '-', ...flags], { input });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('500 clusters equal batch after a worker is killed and the server restarted', async () => {
  const { queue } = await startRedis();
  const gate = join(scratch, 'middle');
  const clusters = clustersUpTo(500);
  clusters[250].documents[0].id = `wait-for ${gate}`;
  const [server, doomed] = await Promise.all([
    serve([...queue, ...TRIAL]),
    work([...queue, ...TRIAL]),
  ]);
  const job = await submit(server, { clusters, words: 20 });

  await until(() => existsSync(`${gate}.waiting`));
  await Promise.all([doomed.stop('SIGKILL'), server.stop('SIGKILL')]);
  writeFileSync(gate, '');
  const restarted = await serve([...queue, ...TRIAL]);
  const { body: halfway } = await restarted.send(job);
  expect(halfway.status).toBe('running');
  expect(Math.abs(halfway.done - 250)).toBeLessThanOrEqual(2);

  const workers = await Promise.all([work([...queue, ...TRIAL]), work([...queue, ...TRIAL])]);
  expect(await rowsOf(restarted, job)).toEqual(batchOf(clusters, [...TRIAL, '--words', '20']));
  const { body: end } = await restarted.send(job);
  expect(end).toMatchObject({ status: 'completed', total: 500, done: 500, failed: 0 });
  expect(await Promise.all([restarted, ...workers].map(({ stop }) => stop()))).toEqual([0, 0, 0]);
});

test('chains work in any order, and a bad cluster fails alone', async () => {
  const { queue } = await startRedis();
  const [server] = await Promise.all([serve([...queue, ...TRIAL]), work([...queue, ...TRIAL])]);
  const clusters = [
    { ...cluster(3), follows: 'day-2' },
    cluster(1),
    { id: 'bad' },
    { id: 'day-2', follows: 'day-1', documents: ['Farmers asked the minister for help.'] },
  ];
  const job = await submit(server, { clusters, recipe: 'history', task: 'keywords' });
  const rows = await rowsOf(server, job);
  expect(rows.map(({ keywords, error }) => keywords?.[0].weight ?? error.code)).toEqual([
    21,
    0,
    'invalid-input',
    2,
  ]);
});

test('while Redis is down jobs get 503 and summaries go on, and no accepted job is lost', async () => {
  const redis = await startRedis();
  const flags = [...redis.queue, '--recipe', 'prob'];
  const before = await serve(flags);
  const clusters = clustersUpTo(5);
  const accepted = await submit(before, { clusters });
  await redis.stop();

  const [during] = await Promise.all([serve(flags), work(flags)]);
  for (const server of [before, during]) {
    const { status, headers, body } = await server.send('/v1/jobs', { clusters });
    expect([status, headers.get('retry-after'), body.error.code]).toEqual([
      503,
      '1',
      'queue-unavailable',
    ]);
    expect((await server.send('/v1/summaries', { documents: cluster(1).documents })).status).toBe(
      200,
    );
    expect((await server.send('/healthz')).body).toEqual({ status: 'ok', queue: 'down' });
  }

  await redis.again();
  const expected = batchOf(clusters, ['--recipe', 'prob']);
  expect(await rowsOf(before, accepted)).toEqual(expected);
  for (const server of [before, during]) {
    await until(async () => (await server.send('/healthz')).body.queue === 'up');
    expect(await rowsOf(server, await submit(server, { clusters }))).toEqual(expected);
  }
});

test('a worker carries on after Redis restarts under it, and can be stopped without Redis', async () => {
  const redis = await startRedis();
  const flags = [...redis.queue, ...TRIAL];
  const gate = join(scratch, 'outage');
  const clusters = clustersUpTo(20);
  clusters[10].documents[0].id = `wait-for ${gate}`;
  const [server, worker] = await Promise.all([serve(flags), work(flags)]);
  const job = await submit(server, { clusters });
  await until(() => existsSync(`${gate}.waiting`));
  await redis.stop();
  writeFileSync(gate, '');
  const second = await redis.again();
  expect(await rowsOf(server, job)).toEqual(batchOf(clusters, TRIAL));

  await second.stop();
  expect([await worker.stop(), await server.stop()]).toEqual([0, 0]);
});

test('a job can be cancelled, and then expires', async () => {
  const { queue } = await startRedis();
  const flags = [...queue, '--recipe', 'prob'];
  const [server, forgetful] = await Promise.all([
    serve(flags),
    serve([...flags, '--retention', '1']),
  ]);
  const job = await submit(server, { clusters: clustersUpTo(2) });
  const { body } = await server.send(job, undefined, 'DELETE');
  expect(body).toMatchObject({ status: 'cancelled', done: 0, expiresAt: expect.any(String) });

  await work(flags);
  const later = await submit(forgetful, { clusters: clustersUpTo(1) });
  await until(async () => (await server.send(later)).status === 404);
  expect((await rowsOf(server, job)).map(({ id, error }) => [id, error.code])).toEqual([
    ['day-0', 'cancelled'],
    ['day-1', 'cancelled'],
  ]);
});

test("a worker that lacks the server's changes to a recipe says so", async () => {
  const { queue } = await startRedis();
  const flags = [...queue, '--recipe', 'prob'];
  const [server] = await Promise.all([serve([...flags, '--set', 'weighter=llr']), work(flags)]);
  const [row] = await rowsOf(server, await submit(server, { clusters: clustersUpTo(1) }));
  expect(row.error.message).toContain('--set');
});

test("a worker runs a recipe file only if it says what the server's does", async () => {
  const { queue } = await startRedis();
  const flagsFor = (changed: string) => {
    const folder = mkdtempSync(join(scratch, 'recipes-'));
    const write = (name: string, recipe: object) => {
      writeFileSync(join(folder, name), JSON.stringify(recipe));
      return join(folder, name);
    };
    const base = write('base.json', { extends: 'prob' });
    return [
      ...queue,
      ...['--recipe', write('main.json', { extends: changed })],
      ...['--offer', write('same.json', { extends: base })],
      ...['--offer', write('other.json', { extends: 'prob', weighter: changed })],
    ];
  };
  const [server] = await Promise.all([serve(flagsFor('prob')), work(flagsFor('llr'))]);
  const outcomes = [];
  for (const recipe of [undefined, 'same', 'other']) {
    const [row] = await rowsOf(server, await submit(server, { clusters: [cluster(1)], recipe }));
    outcomes.push(row.recipe ?? row.error.code);
  }
  expect(outcomes).toEqual(['invalid-recipe', 'same', 'invalid-recipe']);
});

test('a Redis that is full is named as the cause, and in the health check', async () => {
  const { queue } = await startRedis('--maxmemory', '1');
  const server = await serve([...queue, '--recipe', 'prob']);
  const { status, body } = await server.send('/v1/jobs', { clusters: [cluster(1)] });
  expect([status, body.error.message]).toEqual([503, expect.stringContaining('maxmemory')]);
  expect((await server.send('/healthz')).body.queue).toBe('full');
});
