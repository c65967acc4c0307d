import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Measurement, SUMWRIGHT } from '../bench.js';
import { timeOf } from '../clock.js';
import { milliseconds, ratio } from '../figures.js';
import { openFloor } from '../floor.js';
import { queryFor } from '../subjects/call.js';
import { MB, textsOf, textsOfSize } from '../text/corpus.js';

type Texts = readonly string[];

/** In this order, on the same documents: the later ones find the analysis kept, as the page does. */
const REQUESTS: readonly (readonly [name: string, path: string, (texts: Texts) => object])[] = [
  ['a summary', '/v1/summaries', () => ({})],
  ['again with another budget', '/v1/summaries', () => ({ words: 150 })],
  ['again with a query', '/v1/summaries', (texts) => ({ query: queryFor(texts) })],
  ['then keywords', '/v1/keywords', () => ({})],
];

async function startServer() {
  const child = spawn(process.execPath, [SUMWRIGHT, 'serve', '--port', '0', '--workers', '1'], {
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { ...process.env, SUMWRIGHT_API_KEY: undefined, SUMWRIGHT_QUEUE: undefined },
  });
  const closed = once(child, 'close');
  const [greeting] = await Promise.race([once(child.stdout, 'data'), closed]);
  const url = /http:\S+/.exec(String(greeting))?.[0];
  if (!url) throw new Error('The server did not start. Run sumwright serve to see why.');
  return {
    async post(path: string, body: string) {
      const headers = { 'content-type': 'application/json' };
      const response = await fetch(url + path, { method: 'POST', headers, body });
      const reply = await response.text();
      if (!response.ok) throw new Error(`${path} answered ${response.status}: ${reply}`);
    },
    stop: () => child.kill() && closed,
  };
}

export const http: Measurement = async ({ corpus }) => {
  const floor = openFloor();
  const server = await startServer();
  /** The mean time of the floor, then of each request. */
  async function timesOn(clusters: readonly Texts[]) {
    const times = new Float64Array(1 + REQUESTS.length);
    for (const documents of clusters) {
      times[0] += await timeOf('wall', () => floor(documents));
      for (const [at, [, path, fields]] of REQUESTS.entries()) {
        const body = JSON.stringify({ documents, ...fields(documents) });
        times[1 + at] += await timeOf('wall', () => server.post(path, body));
      }
    }
    return times.map((time) => time / clusters.length);
  }
  try {
    await timesOn(corpus.warmUp.map(textsOf));
    const small = await timesOn(corpus.clusters.map(textsOf));
    const large = await timesOn([textsOfSize(corpus.articles, MB)]);
    const rows = REQUESTS.map(([name], at) => [
      name,
      ...[small, large].flatMap((times) => [
        milliseconds(times[1 + at]),
        ratio(times[1 + at] / times[0]),
      ]),
    ]);
    const head = ['request', 'ten articles, ms', '× floor', '1 MB, ms', '× floor'];
    return [{ heading: 'HTTP, one request at a time', table: { head, rows } }];
  } finally {
    await server.stop();
  }
};
