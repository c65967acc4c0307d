import {
  countsIn,
  type Document,
  documentRanks,
  type Reference,
  unitsOf,
} from '@sumwright/core/runtime';
import type { ChainedCluster } from '@sumwright/formats';
import type { ClusterEntry } from '@sumwright/summarizer';
import type { Read } from '../corpora.js';

/** With fewer words, a reference says too little to learn from. */
const LEAST_WORDS = 20;

/** A stretch of a cluster's documents in order of date, in shares of their number. */
export type Period = readonly [from: number, to: number];

export function during({ documents }: ChainedCluster, period: Period): Document[] {
  const ranks = documentRanks(documents);
  const [from, to] = period.map((share) => Math.floor(share * documents.length));
  return documents.filter((_, at) => ranks[at] >= from && ranks[at] < to);
}

/**
 * Makes an update task of a cluster: its earlier documents are seen, and each reference keeps the
 * sentences that the later documents support better. Those still name the story's subject, as the
 * update summaries that people write do.
 */
export function asUpdate(
  cluster: ChainedCluster,
  read: Read,
  [from, to]: Period = [0.5, 1],
): ClusterEntry | undefined {
  const [earlier, later] = [during(cluster, [0, from]), during(cluster, [from, to])];
  const [before, after] = [earlier, later].map((part: Document[]) =>
    read(part.map(({ text }) => text)),
  );

  const references = (cluster.references ?? []).flatMap(({ text }): Reference[] => {
    const reference = read([text]);
    const { offsets, ids, content } = unitsOf(reference, 'ngram');
    const [wasSaid, isSaid] = [before, after].map((part) => countsIn(part, reference, 'ngram'));
    const isNews = (sentence: number) =>
      ids
        .subarray(offsets[sentence], offsets[sentence + 1])
        .reduce(
          (lead, id) => lead + content[id] * (Math.sign(isSaid[id]) - Math.sign(wasSaid[id])),
          0,
        ) > 0;
    const sentences = unitsOf(reference, 'sentence');
    const kept = [...sentences.ids].filter(isNews);
    const words = kept.reduce((sum, sentence) => sum + reference.sentences.words[sentence], 0);
    return words < LEAST_WORDS ? [] : [{ text: kept.map(sentences.label).join('\n\n') }];
  });
  if (references.length === 0) return undefined;
  const seen = { id: `${cluster.id}-earlier`, documents: earlier };
  return {
    id: `${cluster.id}-later`,
    query: cluster.query,
    follows: seen.id,
    earlier: [seen],
    documents: later,
    references,
  };
}
