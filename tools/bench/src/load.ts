/**
 * The server under load, beside `batch` and a queue's worker on the same cores. It takes the data
 * folder, and needs Linux, whose /proc gives a process's CPU time and memory, and redis-server.
 */
import { type ChildProcess, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { createRequire } from 'node:module';
import { type AddressInfo, createServer } from 'node:net';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { type CheckedCluster, loadClusters } from '@sumwright/formats';

const CLIENTS = 64;
const SECONDS = 30;
const BATCH = 1000;
const JOB = 700;
/** Clusters before a rate is measured, so that start-up and compilation are left out. */
const WARM_UP = 200;
const THREADS = availableParallelism();

const BIN = join(
  createRequire(import.meta.url).resolve('@sumwright/cli/package.json'),
  '../bin/sumwright.js',
);

const children: ChildProcess[] = [];

function start(program: string, args: readonly string[]) {
  const env = { ...process.env, SUMWRIGHT_API_KEY: undefined, SUMWRIGHT_QUEUE: undefined };
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  children.push(child);
  return Object.assign(child, { lines: createInterface(child.stdout) });
}

const sumwright = (...args: string[]) => start(process.execPath, [BIN, ...args]);

async function serve(...flags: string[]) {
  const server = sumwright('serve', '--port', '0', ...flags);
  for await (const line of server.lines) return { server, url: line.replace(/^.* /, '') };
  throw new Error('The server did not start.');
}

/** Wall and CPU time in milliseconds, and resident memory in MB. */
function usageOf({ pid }: ChildProcess) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').map(Number);
  return { wall: performance.now(), cpu: (fields[11] + fields[12]) * 10, memory: fields[21] / 256 };
}

type Usage = ReturnType<typeof usageOf>;

const rateOf = (clusters: number, from: Usage, to: Usage) => ({
  perSecond: (1000 * clusters) / (to.wall - from.wall),
  cpu: (to.cpu - from.cpu) / clusters,
});

async function send(url: string, body?: string) {
  const method = body === undefined ? 'GET' : 'POST';
  const outgoing = request(url, { method, headers: { 'content-type': 'application/json' } });
  const [reply] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
  return { status: reply.statusCode ?? 0, headers: reply.headers, body: await text(reply) };
}

/** Gives the documents of cluster N as JSON. No two are equal, so that no cache can help. */
function documentsOf(clusters: readonly CheckedCluster[]) {
  const lists = clusters.map(({ documents }) =>
    JSON.stringify(documents.map(({ id, text, date }) => ({ id, text, date }))).slice(1),
  );
  return (number: number) => `["This is story number ${number}.",${lists[number % lists.length]}`;
}

async function measureBatch(file: string, workers: number) {
  const began = performance.now();
  const batch = sumwright('batch', file, '--workers', String(workers));
  const hash = createHash('sha256');
  const marks: Usage[] = [];
  // The last mark comes a little before the end, while the process is surely still there.
  const last = BATCH - 50;
  let rows = 0;
  for await (const line of batch.lines) {
    if (line.includes('"error":')) throw new Error(`batch failed: ${line}`);
    hash.update(line);
    if (++rows === WARM_UP || rows === last) marks.push(usageOf(batch));
  }
  const whole = performance.now() - began;
  return { ...rateOf(last - WARM_UP, marks[0], marks[1]), whole, output: hash.digest('hex') };
}

async function measureServer(documents: (number: number) => string) {
  const { server, url } = await serve();
  const statuses = new Map<number, number>();
  let sent = 0;
  async function client(goOn: () => boolean) {
    while (goOn()) {
      const { status, headers } = await send(
        `${url}/v1/summaries`,
        `{"documents":${documents(sent++)}}`,
      );
      statuses.set(status, (statuses.get(status) ?? 0) + 1);
      if (status === 429) await setTimeout(1000 * Number(headers['retry-after']));
    }
  }
  const crowd = (goOn: () => boolean) =>
    Promise.all(Array.from({ length: CLIENTS }, () => client(goOn)));
  await crowd(() => sent < WARM_UP);
  statuses.clear();

  const from = usageOf(server);
  const running = () => performance.now() < from.wall + 1000 * SECONDS;
  const latencies: number[] = [];
  const peaks = [0, 0, 0];
  async function watch() {
    while (running()) {
      const { wall, memory } = usageOf(server);
      const third = Math.min(2, Math.floor((3 * (wall - from.wall)) / (1000 * SECONDS)));
      peaks[third] = Math.max(peaks[third], memory);
      const { status } = await send(`${url}/healthz`);
      latencies.push(status === 200 ? performance.now() - wall : Infinity);
      await setTimeout(25);
    }
  }
  await Promise.all([crowd(running), watch()]);
  const rate = rateOf(statuses.get(200) ?? 0, from, usageOf(server));
  server.kill();
  const health = latencies.sort((a, b) => a - b)[Math.ceil(0.99 * latencies.length) - 1];
  return { ...rate, statuses, health, peaks };
}

async function measureWorker(rows: readonly string[], folder: string) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const port = String((probe.address() as AddressInfo).port);
  await once(probe.close(), 'close');
  const redis = start('redis-server', [
    '--bind',
    '127.0.0.1',
    '--port',
    port,
    '--dir',
    folder,
    '--appendonly',
    'yes',
  ]);
  for await (const line of redis.lines) if (line.includes('Ready to accept')) break;
  const flags = ['--queue', `redis://127.0.0.1:${port}`, '--workers', '1'];
  const worker = sumwright('worker', ...flags);
  const { url } = await serve(...flags);
  const { status, headers, body } = await send(`${url}/v1/jobs`, `{"clusters":[${rows.join()}]}`);
  if (status !== 202) throw new Error(`The job was refused: ${body}`);
  async function reach(count: number) {
    for (; worker.exitCode === null; await setTimeout(100)) {
      const { done } = JSON.parse((await send(`${url}${headers.location}?limit=0`)).body) as {
        done: number;
      };
      if (done >= count) return { done, ...usageOf(worker) };
    }
    throw new Error('The worker ended early.');
  }
  const [from, to] = [await reach(WARM_UP), await reach(rows.length)];
  return { ...rateOf(to.done - from.done, from, to), memory: to.memory };
}

async function report(data: string, folder: string): Promise<string> {
  const documents = documentsOf(await loadClusters(join(data, 'duc/duc2003.jsonl')));
  const rows = Array.from(
    { length: BATCH },
    (_, at) => `{"id":${at},"documents":${documents(at)}}`,
  );
  const file = join(folder, 'clusters.jsonl');
  writeFileSync(file, rows.join('\n'));

  const [busy] = loadavg();
  const one = await measureBatch(file, 1);
  const all = await measureBatch(file, THREADS);
  const server = await measureServer(documents);
  const worker = await measureWorker(rows.slice(0, JOB), folder);
  const line = (name: string, { perSecond, cpu }: ReturnType<typeof rateOf>) =>
    `| ${name} | ${perSecond.toFixed(1)} | ${cpu.toFixed(1)} |`;
  const replies = [...server.statuses].map(([status, count]) => `${count} with status ${status}`);
  const sameness = one.output === all.output ? 'identical' : 'DIFFERENT';
  return `${THREADS} cores of ${cpus()[0].model}; load average before the run ${busy.toFixed(1)}.

| work | clusters a second | CPU ms a cluster |
| --- | ---: | ---: |
${line('`batch`, one thread', one)}
${line(`\`batch --workers ${THREADS}\``, all)}
${line(`\`serve\`, ${THREADS} threads, ${CLIENTS} clients`, server)}
${line('`worker --workers 1` on Redis', worker)}

| check | target | measured |
| --- | --- | --- |
| replies in ${SECONDS} s | only 200 and 429 | ${replies.join(', ')} |
| \`/healthz\`, 99th percentile | under 100 ms | ${server.health.toFixed(0)} ms |
| the server's peak memory in each third | flat | ${server.peaks.map(Math.round).join(', ')} MB |
| throughput against \`batch\` | at least 80% | ${((100 * server.perSecond) / all.perSecond).toFixed(0)}% by the clock, ${((100 * all.cpu) / server.cpu).toFixed(0)}% by CPU time |
| \`batch\`, ${THREADS} threads against one, whole process | 1.6 times on two cores | ${(one.whole / all.whole).toFixed(2)} times, ${sameness} output |
| the worker's memory | | ${Math.round(worker.memory)} MB |
`;
}

const [data] = process.argv.slice(2);
if (data === undefined) throw new Error('Usage: npm run bench:load -- DATA');
const folder = mkdtempSync(join(tmpdir(), 'sumwright-load-'));
try {
  process.stdout.write(await report(data, folder));
} finally {
  for (const child of children) child.kill('SIGKILL');
  rmSync(folder, { recursive: true, maxRetries: 3 });
}
