import type { SparseRows } from '@sumwright/numerics';

/** Where a phrase of `length` tokens stands in the corpus. */
export interface Occurrences {
  readonly starts: readonly number[];
  readonly length: number;
}

/** Occurrences that describe one phrase. More would only cost time. */
const MOST_OCCURRENCES = 600;
/** Offsets of the neighbours, each with its weight. */
const NEIGHBOURS = [
  [-1, 1],
  [1, 1],
  [-2, 0.4],
  [2, 0.4],
] as const;

/** For each phrase, the square roots of its neighbours' counts, scaled to length 1. */
export function contextVectors(
  tokens: Int32Array,
  phrases: readonly Occurrences[],
  contexts: Int32Array,
): SparseRows {
  const width = contexts.reduce((most, context) => Math.max(most, context)) + 1;
  const offsets = new Int32Array(phrases.length + 1);
  const columns: number[] = [];
  const values: number[] = [];
  phrases.forEach(({ starts, length }, row) => {
    const counts = new Map<number, number>();
    const stride = Math.ceil(starts.length / MOST_OCCURRENCES);
    let total = 0;
    for (let index = 0; index < starts.length; index += stride) {
      NEIGHBOURS.forEach(([offset, weight], side) => {
        const column =
          side * width +
          contexts[tokens[starts[index] + (offset < 0 ? offset : offset + length - 1)]];
        counts.set(column, (counts.get(column) ?? 0) + weight);
        total += weight;
      });
    }
    for (const [column, count] of counts) {
      columns.push(column);
      values.push(Math.sqrt(count / total));
    }
    offsets[row + 1] = columns.length;
  });
  return {
    rowCount: phrases.length,
    columnCount: NEIGHBOURS.length * width,
    offsets,
    columns: Int32Array.from(columns),
    values: Float32Array.from(values),
  };
}
