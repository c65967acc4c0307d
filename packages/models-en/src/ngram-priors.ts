import { defineResource, findString, type StringIndex } from '@sumwright/core/runtime';
import { readPack } from './data-files.js';

export interface PackedNgramIndex {
  readonly index: StringIndex;
  /** The pairs that start with stem `s` lie from `offsets[s]` up to `offsets[s + 1]`. */
  readonly offsets: Int32Array;
  /** Each pair's second stem, ascending among those with the same first. */
  readonly seconds: Uint16Array;
}

/** The feature `ngram-priors`, its one reader, has the type of its value. */
export const ngramPriors = defineResource({
  name: 'ngram-priors',
  description: 'How common stems and their pairs are in English news, and if abstracts keep them.',
  english: true,
  async load() {
    const { index, offsets, seconds, ...arrays } =
      await readPack<PackedNgramIndex>('ngram-priors.pack');
    return {
      ...arrays,
      findStem: (stem: string) => Math.max(findString(index, stem), 0),
      findPair(left: number, right: number) {
        for (let low = offsets[left], high = offsets[left + 1]; low < high;) {
          const middle = (low + high) >>> 1;
          if (seconds[middle] === right) return middle;
          if (seconds[middle] < right) low = middle + 1;
          else high = middle;
        }
        return 0;
      },
    };
  },
});
