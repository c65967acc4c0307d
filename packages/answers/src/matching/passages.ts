import type { Analysis } from '@sumwright/core';

/** Runs of sentences about as long as a retriever's chunks, so that a long text looks like those. */
export interface Passages {
  readonly count: number;
  /** Passage `p` holds the sentences from `first[p]` up to `first[p + 1]`. */
  readonly first: readonly number[];
  readonly words: readonly number[];
  /** For each sentence. */
  readonly of: Int32Array;
}

/** In words: a passage this long ends with its paragraph, and at the second length at once. */
const FULL = 80;
const LONGEST = 400;

/** A passage never reaches into another document or section. */
export function passagesOf({ sentences }: Analysis): Passages {
  const { count, document, section, paragraph } = sentences;
  const first: number[] = [];
  const words: number[] = [];
  const of = new Int32Array(count);
  for (let at = 0; at < count; at++) {
    const limit = paragraph[at] === paragraph[at - 1] ? LONGEST : FULL;
    const isApart =
      at === 0 || document[at] !== document[at - 1] || section[at] !== section[at - 1];
    if (isApart || words[words.length - 1] >= limit) {
      first.push(at);
      words.push(0);
    }
    of[at] = first.length - 1;
    words[of[at]] += sentences.words[at];
  }
  return { count: words.length, first: [...first, count], words, of };
}
