import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';

const ENTRIES = 64;
/** Characters of JSON in all entries together. */
export const CAPACITY = 4 * 2 ** 20;
export const LIFETIME = { ttl: 15 * 60_000, ttlAutopurge: true };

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
