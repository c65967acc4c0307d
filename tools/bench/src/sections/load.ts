/**
 * The server under load, beside `batch` and a queue's worker on the same cores. It needs Linux,
 * whose /proc gives a process's CPU time and memory, and redis-server.
 */
import { type ChildProcess, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Cluster } from '@sumwright/core';
import { loadClusters } from '@sumwright/formats';
import { type Measurement, skipped } from '../bench.js';
import { atLeast, atMost, milliseconds } from '../figures.js';
import { send, Services } from '../services.js';
import { textsOf } from '../text/corpus.js';

const CLIENTS = 64;
const SECONDS = 30;
const BATCH = 1000;
const JOB = 700;
/** Clusters before a rate is measured, so that start-up and compilation are left out. */
const WARM_UP = 200;
const THREADS = availableParallelism();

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

/** Gives the documents of cluster N as JSON. No two are equal, so that no cache can help. */
function documentsOf(clusters: readonly Cluster[]) {
  const lists = clusters.map((cluster) => JSON.stringify(textsOf(cluster)).slice(1));
  return (number: number) => `["This is story number ${number}.",${lists[number % lists.length]}`;
}

async function measureBatch(services: Services, file: string, workers: number) {
  const batch = services.sumwright('batch', file, '--workers', String(workers));
  const marks: Usage[] = [];
  // The last mark comes a little before the end, while the process is surely still there.
  const last = BATCH - 50;
  let rows = 0;
  for await (const line of batch.lines) {
    if (line.includes('"error":')) throw new Error(`batch failed: ${line}`);
    if (++rows === WARM_UP || rows === last) marks.push(usageOf(batch));
  }
  return rateOf(last - WARM_UP, marks[0], marks[1]);
}

async function measureServer(services: Services, documents: (number: number) => string) {
  const { server, url } = await services.serve();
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

async function measureWorker(services: Services, rows: readonly string[], folder: string) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const port = String((probe.address() as AddressInfo).port);
  await once(probe.close(), 'close');
  const redis = services.start('redis-server', [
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
  const worker = services.sumwright('worker', ...flags);
  const { url } = await services.serve(...flags);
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

const heading = 'Under load';

export const load: Measurement = async (bench) => {
  if (process.platform !== 'linux' || spawnSync('redis-server', ['--version']).error) {
    return skipped(heading, 'Linux and redis-server');
  }
  const { data } = bench.settings;
  const documents = documentsOf(
    data ? await loadClusters(join(data, 'duc/duc2003.jsonl')) : bench.corpus.clusters,
  );
  const clusters = Array.from(
    { length: BATCH },
    (_, at) => `{"id":${at},"documents":${documents(at)}}`,
  );
  const file = bench.save('load.jsonl', clusters.join('\n'));
  return Services.during(async (services) => {
    const one = await measureBatch(services, file, 1);
    const batch = await measureBatch(services, file, THREADS);
    const server = await measureServer(services, documents);
    const worker = await measureWorker(services, clusters.slice(0, JOB), bench.scratch);
    const rates = Object.entries({
      'batch, one thread': one,
      [`batch --workers ${THREADS}`]: batch,
      [`serve, ${THREADS} threads, ${CLIENTS} clients`]: server,
      'worker --workers 1, on Redis': worker,
    }).map(([name, { perSecond, cpu }]) => [name, perSecond.toFixed(1), milliseconds(cpu)]);
    const replies = [...server.statuses].map(([status, count]) => `${count} with status ${status}`);
    const share = (100 * server.perSecond) / batch.perSecond;
    const checks = [
      [`replies in ${SECONDS} s`, replies.join(', '), 'only 200 and 429'],
      ['/healthz, 99th percentile, ms', milliseconds(server.health), atMost(server.health, 100)],
      ["the server's peak MB in each third", server.peaks.map(Math.round).join(', '), 'flat'],
      ["the server's throughput, % of batch's", share.toFixed(0), atLeast(share, 80)],
      ["the worker's MB", worker.memory.toFixed(0), ''],
    ];
    return [
      { heading, table: { head: ['work', 'clusters a second', 'CPU ms a cluster'], rows: rates } },
      {
        heading: 'Health under load',
        table: { head: ['check', 'measured', 'target'], rows: checks },
      },
    ];
  });
};
