import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import type { ClusterEntry } from '@sumwright/summarizer';

export interface NamedClusters {
  readonly name: string;
  readonly clusters: readonly ClusterEntry[];
}

export interface DataRecord {
  readonly name: string;
  readonly role: 'test' | 'training';
  readonly clusters: number;
  /** Of the clusters' content, so that it does not depend on compression or line ends. */
  readonly sha256: string;
}

export function recordData(
  { name, clusters }: NamedClusters,
  role: DataRecord['role'],
): DataRecord {
  const hash = createHash('sha256');
  for (const { id, query, follows, documents, references } of clusters) {
    hash.update(JSON.stringify([id, query, follows, documents, references]));
  }
  return { name, role, clusters: clusters.length, sha256: hash.digest('hex') };
}

interface Manifest {
  readonly version: string;
  readonly dependencies?: Readonly<Record<string, string>>;
}

/** Node's version, and that of this package and each of ours that it runs. */
export function versions(): Record<string, string> {
  const found = new Map([['node', process.versions.node]]);
  function visit(name: string, from: string): void {
    if (found.has(name) || !name.startsWith('@sumwright/')) return;
    const require = createRequire(from);
    const path = require.resolve(`${name}/package.json`);
    const { version, dependencies = {} } = require(path) as Manifest;
    found.set(name, version);
    for (const dependency of Object.keys(dependencies)) visit(dependency, path);
  }
  visit('@sumwright/experiments', import.meta.url);
  return Object.fromEntries([...found].sort());
}
