import {
  type Associations,
  defineResource,
  findString,
  stringAt,
  type StringIndex,
} from '@sumwright/core/runtime';
import { readPack } from './data-files.js';

export interface PackedAssociations {
  readonly stems: StringIndex;
  /** Stem `s` has the associates from `offsets[s]` up to `offsets[s + 1]`, strongest first. */
  readonly offsets: Int32Array;
  readonly associates: Uint16Array;
}

export const associations = defineResource({
  name: 'associations',
  description: 'For each stem, the 100 that English news most often puts in an adjacent sentence.',
  english: true,
  async load(): Promise<Associations> {
    const { stems, offsets, associates } = await readPack<PackedAssociations>('associations.pack');
    return {
      of(stem, count) {
        const place = findString(stems, stem);
        if (place < 0) return [];
        const end = Math.min(offsets[place] + count, offsets[place + 1]);
        return Array.from(associates.subarray(offsets[place], end), (id) => stringAt(stems, id));
      },
    };
  },
});
