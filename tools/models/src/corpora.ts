import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type Analysis, type Layer } from '@sumwright/core';
import type { Dataset } from '@sumwright/experiments';
import { type ChainedCluster, orThrow, readClusters, readJsonLines } from '@sumwright/formats';
import { createSummarizer } from '@sumwright/summarizer';

/** The rows of every JSON Lines file in a folder. The caller knows their fields. */
export async function* rowsOf<Row>(folder: string): AsyncGenerator<Row> {
  for (const file of (await readdir(folder)).sort()) {
    for await (const line of readJsonLines(join(folder, file))) yield orThrow(line).value as Row;
  }
}

/** A paragraph that this many articles share is a site's boilerplate. */
const BOILERPLATE_COPIES = 3;

/** The background articles, without boilerplate. */
export async function backgroundArticles(data: string): Promise<string[]> {
  const articles: string[][] = [];
  const copies = new Map<string, number>();
  for await (const { text } of rowsOf<{ text: string }>(join(data, 'news-background'))) {
    const paragraphs = [...new Set(text.split(/\n+/))];
    for (const paragraph of paragraphs) copies.set(paragraph, (copies.get(paragraph) ?? 0) + 1);
    articles.push(paragraphs);
  }
  const isOwn = (paragraph: string) => (copies.get(paragraph) ?? 0) < BOILERPLATE_COPIES;
  return articles.map((paragraphs) => paragraphs.filter(isOwn).join('\n\n'));
}

/** UTF-8 that was read as Latin-1, or bytes that could not be read at all. */
const GARBLED = /Ã.|â€|Â.|\uFFFD/;

export interface NewsPair {
  readonly id: string;
  readonly article: string;
  readonly abstract: string;
}

/** Articles with their abstracts, less the garbled ones and CNN's "NEW:" labels. */
export async function* newsPairs(data: string): AsyncGenerator<NewsPair> {
  for await (const pair of rowsOf<NewsPair>(join(data, 'news-pairs'))) {
    if (GARBLED.test(pair.article) || GARBLED.test(pair.abstract)) continue;
    yield { ...pair, abstract: pair.abstract.replace(/\bNEW:\s*/g, '').replace(/\n+/g, '\n\n') };
  }
}

export const textsOf = (texts: readonly (string | { readonly text: string })[]): string[] =>
  texts.map((given) => (typeof given === 'string' ? given : given.text));

export type Read = (texts: readonly string[]) => Analysis;

/** Reads English texts, as one cluster, with the normalizer that summaries use. */
export async function englishReader(layers: readonly Layer[] = []) {
  const { runtime } = await createSummarizer({ recipe: 'prob' });
  const normalize = await runtime.open('normalizer', 'wink');
  return (texts: readonly string[]): Analysis =>
    normalize({
      documents: texts.map((text, at) => ({ id: String(at), text })),
      language: 'en',
      layers: new Set(layers),
    });
}

/** A cluster file, or the rows of it that pass a test, as training data. */
export function datasetOf(
  path: string,
  keep: (cluster: ChainedCluster) => boolean = () => true,
): Dataset {
  return {
    name: basename(path).replace(/\.jsonl(\.gz)?$/, ''),
    async *read() {
      for await (const entry of readClusters(path)) {
        const cluster = orThrow(entry);
        if (keep(cluster)) yield cluster;
      }
    },
  };
}

export const ducPath = (data: string, name: string) => join(data, 'duc', `${name}.jsonl`);

/**
 * These DUC 2003 clusters share documents with DUC 2004: the first row holds the same articles, the
 * second lightly edited copies. Only REGSUM trains on them, as its paper does.
 */
// prettier-ignore
const IN_DUC_2004 = new Set([
  'd30005t', 'd30020t', 'd30040t', 'd31001t', 'd31022t', 'd31038t', 'd31050t',
  'd30003t', 'd30028t', 'd30042t', 'd30056t', 'd31033t',
]);

/** DUC 2001 to 2003, with nothing that a test set holds. */
export const genericDuc = (data: string): Dataset[] =>
  ['duc2001', 'duc2002', 'duc2003'].map((name) =>
    datasetOf(ducPath(data, name), ({ id }) => !IN_DUC_2004.has(id)),
  );

/** DUC 2006 topics D0601 to D0625. The rest are a test set. */
export const queryDuc = (data: string): Dataset =>
  datasetOf(ducPath(data, 'duc2006'), ({ id }) => id < 'D0626');
