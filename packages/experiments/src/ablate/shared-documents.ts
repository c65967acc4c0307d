import { SumwrightError } from '@sumwright/core';
import { createRandom, shuffle } from '@sumwright/numerics';
import type { ClusterEntry } from '@sumwright/summarizer';
import { numberCopies } from './copies.js';

const textsOf = ({ documents }: Pick<ClusterEntry, 'documents'>): string[] =>
  documents
    .map((entry) => (typeof entry === 'string' ? entry : entry.text))
    .filter((text) => text.trim() !== '');

export interface Overlap {
  /** How many distinct documents are on both sides. */
  readonly documents: number;
  /** The ids of the clusters that hold them. */
  readonly training: readonly string[];
  readonly test: readonly string[];
}

export function overlapOf(
  training: readonly ClusterEntry[],
  test: readonly ClusterEntry[],
): Overlap {
  const numberOf = numberCopies();
  const [learned, tested] = [training, test].map((clusters) =>
    clusters.map((cluster) => ({ id: cluster.id, documents: textsOf(cluster).map(numberOf) })),
  );
  const known = new Set(learned.flatMap(({ documents }) => documents));
  const shared = new Set(
    tested.flatMap(({ documents }) => documents.filter((document) => known.has(document))),
  );
  const holders = (side: typeof learned) =>
    side
      .filter(({ documents }) => documents.some((document) => shared.has(document)))
      .map(({ id }) => id);
  return { documents: shared.size, training: holders(learned), test: holders(tested) };
}

/** Clusters that share a document, also through others or through what they follow, are one group. */
function groupsOf(clusters: readonly ClusterEntry[]): ClusterEntry[][] {
  const parents = clusters.map((_, index) => index);
  const rootOf = (index: number) => {
    while (parents[index] !== index) {
      parents[index] = parents[parents[index]];
      index = parents[index];
    }
    return index;
  };
  const numberOf = numberCopies();
  const firstHolders = new Map<number, number>();
  clusters.forEach((cluster, index) => {
    for (const document of [cluster, ...(cluster.earlier ?? [])].flatMap(textsOf).map(numberOf)) {
      const holder = firstHolders.get(document) ?? index;
      firstHolders.set(document, holder);
      const root = rootOf(holder);
      parents[rootOf(index)] = root;
    }
  });
  const groups = clusters.map((): ClusterEntry[] => []);
  clusters.forEach((cluster, index) => groups[rootOf(index)].push(cluster));
  return groups.filter((group) => group.length > 0);
}

/** Deals clusters into folds of like size, so that no document is in two of them. */
export function foldsOf(
  clusters: readonly ClusterEntry[],
  count: number,
  seed: number,
): ClusterEntry[][] {
  const groups = shuffle(groupsOf(clusters), createRandom(seed)).sort(
    (a, b) => b.length - a.length,
  );
  if (groups.length < count) {
    throw new SumwrightError(
      'invalid-option',
      `${count} folds need ${count} groups of clusters that share no document, but there are ${groups.length}.`,
    );
  }
  const folds = Array.from({ length: count }, (): ClusterEntry[] => []);
  for (const group of groups) {
    const smallest = folds.reduce((least, fold) => (fold.length < least.length ? fold : least));
    for (const cluster of group) smallest.push(cluster);
  }
  return folds;
}
