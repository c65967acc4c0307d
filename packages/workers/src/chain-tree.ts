import { randomUUID } from 'node:crypto';
import type { Cluster } from '@sumwright/core';
import type { Link } from './tasks/chains.js';

interface Branch {
  readonly link: Link;
  readonly parent?: Branch;
  readonly next: WeakMap<Cluster, Branch>;
}

/** Turns lists of earlier clusters into links. The same objects in the same order get the same keys. */
export class ChainTree {
  private readonly roots = new WeakMap<Cluster, Branch>();
  /** The latest list, with which the next one mostly starts. */
  private readonly path: Branch[] = [];

  *ancestorsOf(earlier: readonly Cluster[]): Generator<Link> {
    for (let branch = this.tipOf(earlier); branch; branch = branch.parent) yield branch.link;
  }

  private tipOf(earlier: readonly Cluster[]): Branch | undefined {
    const { path } = this;
    let shared = 0;
    while (shared < earlier.length && path[shared]?.link.cluster === earlier[shared]) shared++;
    path.length = shared;
    for (const cluster of earlier.slice(shared)) {
      const parent = path.at(-1);
      const known = parent?.next ?? this.roots;
      const branch = known.get(cluster) ?? {
        link: { key: randomUUID(), previous: parent?.link.key, cluster },
        parent,
        next: new WeakMap(),
      };
      known.set(cluster, branch);
      path.push(branch);
    }
    return path.at(-1);
  }
}
