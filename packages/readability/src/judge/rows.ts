import { IntList, type Lists } from '@sumwright/core/runtime';

/** Things to judge, each as a list of hashed features (Weinberger et al. 2009). */
export interface Rows extends Lists {
  /** For each row, the token by which a label finds it; -1 when there is none. */
  readonly tokens: Int32Array;
}

/** FNV-1a. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

export const mix = (hash: number, value: number) =>
  Math.imul(((hash << 13) | (hash >>> 19)) ^ value, 0x9e3779b1);

/** 0, 1, 2 to 3, 4 to 7, and so on. */
export const magnitude = (count: number) => 32 - Math.clz32(count);

export class RowBuilder {
  private readonly items: IntList;
  private readonly offsets = [0];
  private readonly tokens: number[] = [];

  constructor(capacity?: number) {
    this.items = new IntList(capacity);
  }

  /** Stored weights know a feature by its `kind`: give a new feature a new number. */
  add(kind: number, a: number | boolean, b: number | boolean = 0, c: number | boolean = 0): void {
    this.items.push(mix(mix(mix(Math.imul(kind, 0x85ebca6b), +a), +b), +c));
  }

  end(token: number): void {
    this.offsets.push(this.items.length);
    this.tokens.push(token);
  }

  build(): Rows {
    const { items, offsets, tokens } = this;
    return {
      items: items.toArray(),
      offsets: new Int32Array(offsets),
      tokens: new Int32Array(tokens),
    };
  }
}

export function listsOf(lists: readonly ArrayLike<number>[]): Lists {
  const offsets = new Int32Array(lists.length + 1);
  lists.forEach(({ length }, at) => (offsets[at + 1] = offsets[at] + length));
  const items = new Int32Array(offsets[lists.length]);
  lists.forEach((list, at) => {
    for (let item = 0; item < list.length; item++) items[offsets[at] + item] = list[item];
  });
  return { offsets, items };
}
