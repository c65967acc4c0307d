import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';

const ENTRIES = 64;
/** Characters of JSON in all entries together. */
const CAPACITY = 4 * 2 ** 20;
const LIFETIME = { ttl: 15 * 60_000, ttlAutopurge: true };

/** What was made of the latest inputs, found again by their content. */
export class Recent<Value extends object> {
  private readonly values = new LRUCache<string, Value>({
    max: ENTRIES,
    maxSize: CAPACITY,
    ...LIFETIME,
  });

  of(input: unknown, make: () => Value): Value {
    const json = JSON.stringify(input);
    const key = createHash('sha256').update(json).digest('base64');
    const value = this.values.get(key) ?? make();
    this.values.set(key, value, { size: json.length });
    return value;
  }
}

/**
 * The latest chain of clusters, whole. The next row mostly brings it again with one more link, and
 * a chain longer than `Recent` would push each link out of there just before it is needed.
 */
export class LatestChain<Link extends object> {
  private readonly latest = new LRUCache<'chain', readonly Link[]>({ max: 1, ...LIFETIME });

  constructor(private readonly recent: Recent<Link>) {}

  /** Equal links, and the same objects as before where there are any. */
  of(links: readonly Link[]): readonly Link[] {
    const known = this.latest.get('chain') ?? [];
    const kept = links.map((link, at) =>
      isDeepStrictEqual(known[at], link) ? known[at] : this.recent.of(link, () => link),
    );
    this.latest.set('chain', kept);
    return kept;
  }
}
