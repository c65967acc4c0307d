import type { Section } from '@sumwright/experiments';
import { timeOf } from './clock.js';
import { milliseconds, ratio } from './figures.js';
import { openFloor } from './floor.js';
import { type Corpus, MB, textsOf, textsOfSize } from './text/corpus.js';

export type Texts = readonly string[];
/** By name, in the order in which they are made on each cluster. */
export type Requests = Readonly<Record<string, (texts: Texts) => Promise<unknown>>>;

/** Times requests to a program that is running, once it is warm, on small and large input. */
export async function interfaceTimes(
  heading: string,
  corpus: Corpus,
  requests: Requests,
): Promise<Section[]> {
  const works = [openFloor(), ...Object.values(requests)];
  async function timesOn(clusters: readonly Texts[]) {
    const times = new Float64Array(works.length);
    for (const texts of clusters) {
      for (const [at, work] of works.entries())
        times[at] += await timeOf('wall', () => work(texts));
    }
    return times.map((time) => time / clusters.length);
  }
  await timesOn(corpus.warmUp.map(textsOf));
  const sizes = [
    await timesOn(corpus.clusters.map(textsOf)),
    await timesOn([textsOfSize(corpus.articles, MB)]),
  ];
  const rows = Object.keys(requests).map((name, at) => [
    name,
    ...sizes.flatMap((times) => [milliseconds(times[1 + at]), ratio(times[1 + at] / times[0])]),
  ]);
  return [
    {
      heading,
      table: { head: ['request', 'ten articles, ms', '× floor', '1 MB, ms', '× floor'], rows },
    },
  ];
}
