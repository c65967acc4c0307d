import { join } from 'node:path';
import { datasetOf, genericDuc, textsOf } from '../corpora.js';
import { linesOf } from './own-data.js';
import type { Judgement, Pair } from './pairs.js';

/** By the labels that `news.tsv` explains. */
const JUDGEMENTS: Readonly<Record<string, Judgement>> = {
  e: { relation: 'same', told: [1, 1] },
  a: { relation: 'same', told: [1, 0] },
  b: { relation: 'same', told: [0, 1] },
  s: { relation: 'same', told: [0.1, 0.1] },
  p: { relation: ['same', 'different'], told: [0, 0] },
  c: { relation: 'changed' },
  o: { relation: 'opposite' },
  d: { relation: 'different' },
};

/** Model-labelled pairs from news clusters. Their text is not ours, so the list holds only places. */
export async function newsPairs(data: string): Promise<Pair[]> {
  const clusters = new Map<string, string[]>();
  for (const set of [...genericDuc(data), datasetOf(join(data, 'clusters', 'allsides.jsonl.gz'))]) {
    for await (const { id, documents } of set.read()) clusters.set(id, textsOf(documents));
  }
  return linesOf('news.tsv').map((line) => {
    const [cluster, first, second, label] = line.split('\t');
    const textAt = (place: string) => {
      const [document, start, end] = place.split(/\D/).map(Number);
      const text = clusters.get(cluster)?.[document];
      if (text === undefined) throw new Error(`${data} lacks document ${document} of ${cluster}.`);
      return text.slice(start, end).replace(/\s+/g, ' ');
    };
    return { texts: [textAt(first), textAt(second)], ...JUDGEMENTS[label] };
  });
}
