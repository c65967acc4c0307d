import type { Cluster } from '@sumwright/core';
import { LRUCache } from 'lru-cache';
import { CAPACITY, LIFETIME, type Recent } from './recent.js';
import type { Documents } from './requests.js';

/** A cluster that another follows. Its key stands for it and for all that it follows. */
export interface Link {
  readonly key: string;
  readonly previous?: string;
  readonly cluster: Cluster;
}

/** One chain, oldest first, with the place of each key. */
interface Chain {
  readonly links: Link[];
  readonly places: Map<string, number>;
}

/** The links that a thread holds, so that a row need not bring its whole chain again. */
export class Chains {
  private readonly recent = new LRUCache<string, Link>({ maxSize: CAPACITY, ...LIFETIME });
  /** Kept whole: a chain longer than `recent` would push each link out just before it is needed. */
  private readonly latest = new LRUCache<'chain', Chain>({ max: 1, ...LIFETIME });

  constructor(private readonly lists: Recent<Documents>) {}

  /** The chain that ends in these links, newest first; undefined if its start is not held. */
  complete(newest: readonly Link[]): Cluster[] | undefined {
    const chain: Chain = this.latest.get('chain') ?? { links: [], places: new Map() };
    const { links, places } = chain;
    const added: Link[] = [];
    let key: string | undefined = newest[0].key;
    while (key !== undefined && !places.has(key)) {
      const link: Link | undefined = this.recent.get(key) ?? this.keep(newest.at(added.length));
      if (!link) return undefined;
      added.push(link);
      key = link.previous;
    }
    const shared = (places.get(key ?? '') ?? -1) + 1;
    if (added.length > 0) for (const dropped of links.splice(shared)) places.delete(dropped.key);
    for (const link of added.reverse()) places.set(link.key, links.push(link) - 1);
    this.latest.set('chain', chain);
    return links.slice(0, shared + added.length).map(({ cluster }) => cluster);
  }

  /** With the list of documents that it had as a row of its own, whose analysis is then found. */
  withKnownDocuments(cluster: Cluster): Cluster {
    return { ...cluster, documents: this.lists.of(cluster.documents, () => cluster.documents) };
  }

  private keep(given: Link | undefined): Link | undefined {
    if (!given) return undefined;
    const link = { ...given, cluster: this.withKnownDocuments(given.cluster) };
    this.recent.set(link.key, link, { size: JSON.stringify(link).length });
    return link;
  }
}
