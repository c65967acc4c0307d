/** Draws the next number of a stream, uniform in [0, 1). */
export type Random = () => number;

type Reorderable<Item> = { length: number; [index: number]: Item };

/**
 * A stream that depends only on its integer seed. It is a Weyl sequence through MurmurHash3's
 * finalizer, so neighbouring seeds give unrelated streams. Shipped models depend on these numbers.
 */
export function createRandom(seed: number): Random {
  let state = scramble(seed | 0);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

/** Mixes the bits of a 32-bit integer, one to one (MurmurHash3's finalizer). */
export function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A uniform integer in [0, bound). */
export function randomInteger(random: Random, bound: number): number {
  return Math.floor(random() * bound);
}

/** Shuffles an array or typed array in place (Fisher and Yates) and returns it. */
export function shuffle<Items extends Reorderable<unknown>>(items: Items, random: Random): Items {
  for (let last = items.length - 1; last > 0; last--) {
    const other = randomInteger(random, last + 1);
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return items;
}
