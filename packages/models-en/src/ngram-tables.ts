import { defineResource, findString, type NgramIndex, type StringIndex } from '@sumwright/core';
import { readPack } from './data-files.js';

export interface PackedNgramIndex {
  readonly index: StringIndex;
  /** The pairs that start with stem `s` lie from `offsets[s]` up to `offsets[s + 1]`. */
  readonly offsets: Int32Array;
  /** Each pair's second stem, ascending among those with the same first. */
  readonly seconds: Uint16Array;
}

/** A table as it is stored: its arrays, with an index in place of its functions. */
export type PackedNgramTable<Table extends NgramIndex> = Omit<Table, keyof NgramIndex> &
  PackedNgramIndex;

const ngramTable = (name: string, description: string) =>
  defineResource({
    name,
    description,
    english: true,
    async load(): Promise<NgramIndex> {
      const { index, offsets, seconds, ...arrays } = await readPack<PackedNgramIndex>(
        `${name}.pack`,
      );
      return {
        ...arrays,
        findStem: (stem) => Math.max(findString(index, stem), 0),
        findPair(left, right) {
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

export const ngramTables = [
  ngramTable(
    'ngram-priors',
    'How common stems and their pairs are in English news, and if abstracts keep them.',
  ),
  ngramTable(
    'writing-habits',
    'The n-grams that writers of summaries use more, or less, than the default model expects.',
  ),
];
