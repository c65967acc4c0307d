import type { Notice } from '@sumwright/core';
import type { ClusterEntry } from '@sumwright/summarizer';
import { DataHash } from '../train/data-hash.js';
import type { RecipeSystem } from './systems.js';

function hashOf(clusters: readonly ClusterEntry[]): string {
  const hash = new DataHash();
  for (const cluster of clusters) hash.add(cluster);
  return hash.finish();
}

/** A model records one hash for a whole data set, so a part of one goes unnoticed. */
export async function trainedOnNotices(
  systems: readonly RecipeSystem[],
  clusters: readonly ClusterEntry[],
): Promise<Notice[]> {
  let hash: string | undefined;
  const names = new Set<string>();
  for (const { name, summarizer } of systems) {
    const model = await summarizer.engine.pipeline([]).model();
    const records = Object.values(model?.stages ?? {}).flatMap(({ data }) => data);
    if (records.some((record) => record.hash === (hash ??= hashOf(clusters)))) names.add(name);
  }
  return Array.from(names, (name) => ({
    code: 'trained-on-test',
    message: `"${name}" was trained on these very clusters, which flatters it. Score it on others, or cross-validate with ablate's "folds".`,
  }));
}
