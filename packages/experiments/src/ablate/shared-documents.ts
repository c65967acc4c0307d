import { createHash } from 'node:crypto';
import { SumwrightError } from '@sumwright/core';
import { createRandom, shuffle } from '@sumwright/numerics';
import type { ClusterEntry } from '@sumwright/summarizer';

/** Documents are the same when their words are: ids differ between files, and repeat within them. */
function fingerprintsOf({ documents }: Pick<ClusterEntry, 'documents'>): string[] {
  return documents
    .map((entry) => (typeof entry === 'string' ? entry : entry.text).replace(/\s+/g, ' ').trim())
    .filter((text) => text !== '')
    .map((text) => createHash('sha1').update(text).digest('base64'));
}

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
  const [learned, tested] = [training, test].map((clusters) =>
    clusters.map((cluster) => ({ id: cluster.id, prints: fingerprintsOf(cluster) })),
  );
  const known = new Set(learned.flatMap(({ prints }) => prints));
  const shared = new Set(
    tested.flatMap(({ prints }) => prints.filter((print) => known.has(print))),
  );
  const holders = (side: typeof learned) =>
    side.filter(({ prints }) => prints.some((print) => shared.has(print))).map(({ id }) => id);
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
  const firstHolders = new Map<string, number>();
  clusters.forEach((cluster, index) => {
    for (const print of [cluster, ...(cluster.earlier ?? [])].flatMap(fingerprintsOf)) {
      const holder = firstHolders.get(print) ?? index;
      firstHolders.set(print, holder);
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
