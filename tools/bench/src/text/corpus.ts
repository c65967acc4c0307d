import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Cluster } from '@sumwright/core';
import { loadClusters, orThrow, readJsonLines } from '@sumwright/formats';
import { generatedCluster } from './generated.js';

export const KB = 2 ** 10;
export const MB = 2 ** 20;
/** Enough for the largest input, which is just over the limit of 20 MB. */
const ARTICLES_SIZE = 21 * MB;

/** The text that is timed. */
export interface Corpus {
  readonly description: string;
  /** Of ten articles each, with references. */
  readonly clusters: readonly Cluster[];
  /** Others, so that a warm process meets the timed words for the first time. */
  readonly warmUp: readonly Cluster[];
  readonly articles: readonly string[];
}

export const textsOf = ({ documents }: Cluster): string[] =>
  documents.map((document) => (typeof document === 'string' ? document : document.text));

/** Whole texts and then part of one, with exactly `size` characters between them. */
export function textsOfSize(texts: readonly string[], size: number): string[] {
  const taken: string[] = [];
  for (let at = 0, left = Math.floor(size); left > 0; left -= texts[at++].length) {
    taken.push(texts[at].slice(0, left));
  }
  return taken;
}

export async function realCorpus(data: string): Promise<Corpus> {
  const folder = join(data, 'news-background');
  const articles: string[] = [];
  let size = 0;
  for (const file of readdirSync(folder).sort()) {
    for await (const line of readJsonLines(join(folder, file))) {
      if (size >= ARTICLES_SIZE) break;
      const { text } = orThrow(line).value as { text: string };
      articles.push(text);
      size += text.length;
    }
  }
  return {
    description: 'the 50 clusters of DUC 2004, and news articles for larger inputs',
    clusters: await loadClusters(join(data, 'duc/duc2004.jsonl')),
    warmUp: await loadClusters(join(data, 'duc/duc2002.jsonl')),
    articles,
  };
}

export function generatedCorpus(): Corpus {
  let seed = 0;
  const next = () => generatedCluster(seed++);
  const [clusters, warmUp] = [50, 60].map((length) => Array.from({ length }, next));
  const articles: string[] = [];
  for (let size = 0; size < ARTICLES_SIZE;) {
    for (const text of textsOf(next())) size += articles[articles.push(text) - 1].length;
  }
  return { description: 'generated text', clusters, warmUp, articles };
}
