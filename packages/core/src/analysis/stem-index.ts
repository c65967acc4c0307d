import type { Analysis } from './analysis.js';
import { unitsOf } from './units.js';

/** Lists of integers in two arrays: list `i` runs from `offsets[i]` up to `offsets[i + 1]`. */
export interface Lists {
  readonly offsets: Int32Array;
  readonly items: Int32Array;
}

/** For each of `count` items, the lists that hold it, ascending. */
export function invert({ offsets, items }: Lists, count: number): Lists {
  const starts = new Int32Array(count + 1);
  for (let at = 0; at < items.length; at++) starts[items[at] + 1]++;
  for (let item = 0; item < count; item++) starts[item + 1] += starts[item];
  const next = starts.slice();
  const holders = new Int32Array(items.length);
  for (let list = 0; list < offsets.length - 1; list++) {
    for (let at = offsets[list]; at < offsets[list + 1]; at++) holders[next[items[at]]++] = list;
  }
  return { offsets: starts, items: holders };
}

export const listAt = ({ offsets, items }: Lists, index: number): Int32Array =>
  items.subarray(offsets[index], offsets[index + 1]);

/** Which sentences hold which content stems, each once. */
export interface StemIndex {
  readonly stemsOf: Lists;
  readonly sentencesOf: Lists;
}

const built = new WeakMap<Analysis, StemIndex>();

/** Built on first request, and kept for as long as the analysis lives. */
export function stemIndexOf(analysis: Analysis): StemIndex {
  const known = built.get(analysis);
  if (known) return known;
  const { count, content, ids, offsets } = unitsOf(analysis, 'stem');
  const starts = new Int32Array(offsets.length);
  const items = new Int32Array(ids.length);
  const lastHolder = new Int32Array(count).fill(-1);
  let size = 0;
  for (let sentence = 0; sentence < offsets.length - 1; sentence++) {
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      const stem = ids[at];
      if (!content[stem] || lastHolder[stem] === sentence) continue;
      lastHolder[stem] = sentence;
      items[size++] = stem;
    }
    starts[sentence + 1] = size;
  }
  const stemsOf = { offsets: starts, items: items.subarray(0, size) };
  const index = { stemsOf, sentencesOf: invert(stemsOf, count) };
  built.set(analysis, index);
  return index;
}

/** A stem in more sentences than this is too common to search by: it is only counted. */
const MOST_HOLDERS = 256;

/**
 * Gives a function that visits each sentence that shares a telling stem with a set of distinct
 * content stems, with how many stems they share. Its time does not grow with the cluster.
 */
export function overlapFinder(analysis: Analysis) {
  const { stemsOf, sentencesOf } = stemIndexOf(analysis);
  const { offsets, items } = sentencesOf;
  const shared = new Int32Array(analysis.sentences.count);
  const isCommon = new Uint8Array(analysis.stems.text.length);
  const holders = (stem: number) => offsets[stem + 1] - offsets[stem];
  return (stems: Int32Array, visit: (sentence: number, shared: number) => void): void => {
    const found: number[] = [];
    const rarest = stems.reduce((a, b) => (holders(b) < holders(a) ? b : a), stems[0]);
    let common = 0;
    for (const stem of stems) {
      if (holders(stem) > MOST_HOLDERS && stem !== rarest) {
        common += isCommon[stem] = 1;
        continue;
      }
      for (let at = offsets[stem]; at < offsets[stem + 1]; at++) {
        if (shared[items[at]]++ === 0) found.push(items[at]);
      }
    }
    for (const sentence of found) {
      let count = shared[sentence];
      shared[sentence] = 0;
      for (
        let at = stemsOf.offsets[sentence];
        common > 0 && at < stemsOf.offsets[sentence + 1];
        at++
      ) {
        count += isCommon[stemsOf.items[at]];
      }
      visit(sentence, count);
    }
    for (const stem of stems) isCommon[stem] = 0;
  };
}
