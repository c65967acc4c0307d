import { IntList, type Lists } from '@sumwright/core/runtime';

/** Things to judge, each as a list of hashed features (Weinberger et al. 2009). */
export interface Block extends Lists {
  /** For each row, the token by which a label finds it; -1 when there is none. */
  readonly tokens: Int32Array;
}

/** Rows come in blocks, so that a long text's features are never all in memory. */
export interface Rows {
  forEachBlock(visit: (block: Block) => void): void;
}

/** In features: some thousands of sentences. */
const BLOCK_SIZE = 2 ** 18;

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

export class ListsBuilder {
  readonly items = new IntList(4096);
  readonly offsets = new IntList();

  constructor() {
    this.end();
  }

  end(): void {
    this.offsets.push(this.items.length);
  }

  build(): Lists {
    return { offsets: this.offsets.toArray(), items: this.items.toArray() };
  }
}

export class RowBuilder {
  private lists = new ListsBuilder();
  private tokens = new IntList();

  constructor(private readonly visit: (block: Block) => void) {}

  /** Stored weights know a feature by its `kind`: give a new feature a new number. */
  add(kind: number, a: number | boolean, b: number | boolean = 0, c: number | boolean = 0): void {
    this.lists.items.push(mix(mix(mix(Math.imul(kind, 0x85ebca6b), +a), +b), +c));
  }

  end(token: number): void {
    this.lists.end();
    this.tokens.push(token);
    if (this.lists.items.length > BLOCK_SIZE) this.flush();
  }

  flush(): void {
    this.visit({ ...this.lists.build(), tokens: this.tokens.toArray() });
    this.lists = new ListsBuilder();
    this.tokens = new IntList();
  }
}

/** Rows that fit one block are written once; more are written again for each reader. */
export function rowsOf(write: (rows: RowBuilder) => void): Rows {
  let [count, first]: [number, Block?] = [0];
  return {
    forEachBlock(visit) {
      if (first && count === 1) return visit(first);
      const rows = new RowBuilder((block) => {
        first = count++ === 0 ? block : undefined;
        visit(block);
      });
      write(rows);
      rows.flush();
    },
  };
}
