import { addRow, type SparseRows } from '@sumwright/numerics';

const ROUNDS = 8;

/**
 * Spherical k-means over sparse rows of length 1. Rows come most important first, and the centres
 * start from rows spread over the first of them, so no chance is involved.
 */
export function kMeans(matrix: SparseRows, count: number): Int32Array {
  const spacing = Math.max(1, Math.min(12, Math.floor(matrix.rowCount / count)));
  const groups = new Int32Array(matrix.rowCount).fill(-1);
  for (let group = 0; group < count; group++) groups[group * spacing] = group;
  for (let round = 0; round < ROUNDS; round++) {
    const centres = centresOf(matrix, groups, count);
    // Column by column, so that one entry of a row meets all centres in one stretch of memory.
    const byColumn = new Float32Array(matrix.columnCount * count).map(
      (_, at) => centres[at % count][Math.floor(at / count)],
    );
    const similarities = new Float64Array(count);
    for (let row = 0; row < matrix.rowCount; row++) {
      similarities.fill(0);
      for (let entry = matrix.offsets[row]; entry < matrix.offsets[row + 1]; entry++) {
        const first = matrix.columns[entry] * count;
        const value = matrix.values[entry];
        for (let at = 0; at < count; at++) similarities[at] += value * byColumn[first + at];
      }
      groups[row] = similarities.reduce(
        (best, value, at, all) => (value > all[best] ? at : best),
        0,
      );
    }
  }
  return groups;
}

/** Each group's mean direction. */
export function centresOf(matrix: SparseRows, groups: Int32Array, count: number): Float64Array[] {
  const sums = Array.from({ length: count }, () => new Float64Array(matrix.columnCount));
  groups.forEach((group, row) => {
    if (group >= 0) addRow(matrix, row, 1, sums[group]);
  });
  return sums.map((sum) => {
    const length = Math.hypot(...sum) || 1;
    return sum.map((value) => value / length);
  });
}
