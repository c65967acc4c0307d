/** Keeps a request's work level however long the chain of seen clusters behind it grows. */
import { type Analysis, Candidate, listAt, stemIndexOf } from '@sumwright/core';
import { sourceOfSentences } from './seen.js';
import type { Source } from './source.js';

/** So many of the latest seen clusters are compared in full. */
export const RECENT = 8;
/** Of the older sentences that hold a stem, only so many of the latest are looked at. */
const MOST_HOLDERS = 24;
/** An older sentence is recalled when it is among so many nearest to one of the cluster's, */
const NEAREST = 2;
/** and holds this share of that one's content stems. */
const LEAST_SHARE = 0.3;

/** The sentences of some seen clusters, by their content stems. It only ever grows. */
class SentenceIndex {
  readonly sources: Source[] = [];
  /** How many sentences the first 0, 1, 2... sources have. */
  private readonly ends = [0];
  private readonly texts: string[] = [];
  private readonly firstWithText = new Map<string, number>();
  private readonly holders = new Map<string, number[]>();

  add(source: Source, analysis: Analysis): void {
    const { stemsOf } = stemIndexOf(analysis);
    for (let sentence = 0; sentence < analysis.sentences.count; sentence++) {
      const { text } = new Candidate(analysis, sentence);
      if (this.firstWithText.has(text)) continue;
      const id = this.texts.push(text) - 1;
      this.firstWithText.set(text, id);
      for (const stem of listAt(stemsOf, sentence)) {
        const key = analysis.stems.text[stem];
        (this.holders.get(key) ?? this.holders.set(key, []).get(key))?.push(id);
      }
    }
    this.sources.push(source);
    this.ends.push(this.texts.length);
  }

  /** The sentences of the first `count` sources that come near one of the cluster's. */
  near(cluster: Analysis, count: number): string[] {
    const end = this.ends[count];
    const { stemsOf } = stemIndexOf(cluster);
    const holdersOf = cluster.stems.text.map((stem) => latestBelow(this.holders.get(stem), end));
    const found = new Set<number>();
    for (let sentence = 0; sentence < cluster.sentences.count; sentence++) {
      const copy = this.firstWithText.get(new Candidate(cluster, sentence).text) ?? end;
      if (copy < end) found.add(copy);
      const stems = listAt(stemsOf, sentence);
      const shared = new Map<number, number>();
      for (const stem of stems) {
        for (const id of holdersOf[stem]) shared.set(id, (shared.get(id) ?? 0) + 1);
      }
      const close = [...shared].filter(([, stemCount]) => stemCount >= LEAST_SHARE * stems.length);
      for (const [id] of close.sort((a, b) => b[1] - a[1] || b[0] - a[0]).slice(0, NEAREST))
        found.add(id);
    }
    return [...found].sort((a, b) => a - b).map((id) => this.texts[id]);
  }
}

function latestBelow(ascending: readonly number[] = [], end: number): number[] {
  const last = ascending.findLastIndex((id) => id < end) + 1;
  return ascending.slice(Math.max(last - MOST_HOLDERS, 0), last);
}

/** By the analysis of a chain's first cluster. */
const indexes = new WeakMap<Analysis, SentenceIndex>();

/** The recent seen clusters, behind those sentences of the older ones that bear on this cluster. */
export function recall(
  seen: readonly Source[],
  cluster: Analysis,
  read: (source: Source) => Analysis,
): readonly Source[] {
  const count = seen.length - RECENT;
  if (count <= 0) return seen;
  const key = read(seen[0]);
  const known = indexes.get(key);
  const isSameChain = known?.sources.every((source, at) => at >= count || source === seen[at]);
  const index = known && isSameChain ? known : new SentenceIndex();
  indexes.set(key, index);
  for (let at = index.sources.length; at < count; at++) index.add(seen[at], read(seen[at]));
  const recalled = index.near(cluster, count).map((text) => ({ text }));
  return [sourceOfSentences(recalled), ...seen.slice(count)];
}
