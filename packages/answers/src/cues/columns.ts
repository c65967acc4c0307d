export type Columns = Record<string, Float32Array>;

/** A buffer costs more to make and to collect than a short column does to fill, so they share one. */
const SHARED_LENGTH = 4096;
let unused = new Float32Array(0);

function newColumn(length: number): Float32Array {
  if (unused.length < length) unused = new Float32Array(Math.max(length, SHARED_LENGTH));
  const column = unused.subarray(0, length);
  unused = unused.subarray(length);
  return column;
}

/** Filled with zeros. */
export const newColumns = (count: number, length: number): Float32Array[] =>
  Array.from({ length: count }, () => newColumn(length));

/** A column with a value for each of some sentences. */
export function columnOf(
  sentences: Int32Array,
  valueOf: (sentence: number, row: number) => number,
) {
  const values = newColumn(sentences.length);
  for (let row = 0; row < values.length; row++) values[row] = valueOf(sentences[row], row);
  return values;
}
