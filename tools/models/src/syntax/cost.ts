import type { Analysis, Normalizer, Ref } from '@sumwright/core';
import { median } from '@sumwright/numerics';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { backgroundArticles } from '../corpora.js';

const ROUNDS = 30;
const CLUSTER_SIZE = 10;

export type Annotate = (refs: readonly Ref[], analysis: Analysis) => Promise<unknown>;

async function cpuTime(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  return process.cpuUsage(before).user;
}

/** The median CPU time of parsing and tagging ten articles, over that of wink-nlp tagging them. */
export async function costRatio(data: string, normalize: Normalizer, annotate: Annotate) {
  const articles = await backgroundArticles(data);
  const nlp = winkNLP(model, ['sbd', 'pos']);
  const ratios: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const texts = articles.slice(round * CLUSTER_SIZE, (round + 1) * CLUSTER_SIZE);
    const documents = texts.map((text, index) => ({ id: String(index), text }));
    const analysis = normalize({
      documents,
      language: 'en',
      layers: new Set(['tags', 'entities']),
    });
    const floor = await cpuTime(() => texts.map((text) => nlp.readDoc(text)));
    ratios.push((await cpuTime(() => annotate(['parse', 'entities'], analysis))) / floor);
  }
  return median(ratios);
}
