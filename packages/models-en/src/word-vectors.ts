import {
  defineResource,
  findString,
  type StringIndex,
  type WordVectors,
} from '@sumwright/core/runtime';
import { readPack } from './data-files.js';

export interface PackedWordVectors {
  /** Words and stems. */
  readonly index: StringIndex;
  /** For each of them, its row. */
  readonly rows: Uint16Array;
  /** For each dimension, the distance between two of its sixteen levels. */
  readonly steps: Float32Array;
  /** Row after row, two levels to a byte, the earlier dimension in the low bits. */
  readonly levels: Uint8Array;
  /** For each row, in 255ths. */
  readonly weights: Uint8Array;
}

/** Zero lies between the eighth level and the ninth. */
export const MIDDLE_LEVEL = 7.5;

function decode({ steps, levels }: PackedWordVectors, row: number): Float32Array {
  const vector = new Float32Array(steps.length);
  let squares = 0;
  for (let at = 0; at < vector.length; at++) {
    const level = (levels[(row * vector.length + at) >> 1] >> (4 * (at & 1))) & 15;
    vector[at] = (level - MIDDLE_LEVEL) * steps[at];
    squares += vector[at] * vector[at];
  }
  const scale = 1 / Math.sqrt(squares);
  for (let at = 0; at < vector.length; at++) vector[at] *= scale;
  return vector;
}

export const wordVectors = defineResource({
  name: 'word-vectors',
  description: 'Vectors for English words, distilled from a sentence encoder.',
  english: true,
  async load(): Promise<WordVectors> {
    const pack = await readPack<PackedWordVectors>('word-vectors.pack');
    const decoded = new Array<Float32Array | undefined>(pack.weights.length);
    return {
      dimensions: pack.steps.length,
      find(word) {
        const place = findString(pack.index, word);
        return place < 0 ? -1 : pack.rows[place];
      },
      vector: (row) => (decoded[row] ??= decode(pack, row)),
      weight: (row) => pack.weights[row] / 255,
    };
  },
});
