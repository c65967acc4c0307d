import type { Measurement } from '../bench.js';
import { timeOf } from '../clock.js';
import { milliseconds, ratio } from '../figures.js';
import { openFloor } from '../floor.js';
import { send, Services } from '../services.js';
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

/** The mean time of the floor, then of each request. */
async function timesOn(url: string, floor: (texts: Texts) => void, clusters: readonly Texts[]) {
  const times = new Float64Array(1 + REQUESTS.length);
  for (const documents of clusters) {
    times[0] += await timeOf('wall', () => floor(documents));
    for (const [at, [, path, fields]] of REQUESTS.entries()) {
      const request = JSON.stringify({ documents, ...fields(documents) });
      times[1 + at] += await timeOf('wall', async () => {
        const { status, body } = await send(url + path, request);
        if (status !== 200) throw new Error(`${path} answered ${status}: ${body}`);
      });
    }
  }
  return times.map((time) => time / clusters.length);
}

export const http: Measurement = ({ corpus }) =>
  Services.during(async (services) => {
    const floor = openFloor();
    const { url } = await services.serve('--workers', '1');
    await timesOn(url, floor, corpus.warmUp.map(textsOf));
    const small = await timesOn(url, floor, corpus.clusters.map(textsOf));
    const large = await timesOn(url, floor, [textsOfSize(corpus.articles, MB)]);
    const rows = REQUESTS.map(([name], at) => [
      name,
      ...[small, large].flatMap((times) => [
        milliseconds(times[1 + at]),
        ratio(times[1 + at] / times[0]),
      ]),
    ]);
    const head = ['request', 'ten articles, ms', '× floor', '1 MB, ms', '× floor'];
    return [{ heading: 'HTTP, one request at a time', table: { head, rows } }];
  });
