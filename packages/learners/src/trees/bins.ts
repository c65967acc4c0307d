import type { Table } from '@sumwright/core';

type Column = Table['columns'][number];

/**
 * A table with each value replaced by its bin. Rows list only the bins that differ from their
 * column's commonest one, whose sums follow by subtraction, so sparse and skewed columns are cheap.
 */
export interface BinnedTable {
  readonly table: Table;
  readonly cuts: readonly Float32Array[];
  /** Where each column's bins start in the numbering of all bins; the last entry is their count. */
  readonly firstBins: Int32Array;
  readonly commonBins: Uint8Array;
  readonly rowOffsets: Int32Array;
  readonly rowBins: Uint16Array | Uint32Array;
}

/** How many of the `count` ascending cuts from `first` on lie below `value`. */
export function binOf(value: number, cuts: Float32Array, first: number, count: number): number {
  let base = first;
  // Masking in place of a branch: the processor cannot predict these comparisons.
  for (let left = count; left > 1;) {
    const half = left >> 1;
    base += half & -Number(cuts[base + half - 1] < value);
    left -= half;
  }
  return count > 0 ? base - first + Number(cuts[base] < value) : 0;
}

/** The bin of every row of a column. */
export function binColumn({ values, rows }: Column, cuts: Float32Array, rowCount: number) {
  const bins = new Uint8Array(rowCount).fill(binOf(0, cuts, 0, cuts.length));
  for (let entry = 0; entry < values.length; entry++) {
    if (values[entry] === 0) continue;
    bins[rows ? rows[entry] : entry] = binOf(values[entry], cuts, 0, cuts.length);
  }
  return bins;
}

export function binTable(table: Table, binLimit: number): BinnedTable {
  const { rowCount, columns } = table;
  const cuts = columns.map((column) => chooseCuts(countValues(column, rowCount), binLimit));
  const firstBins = new Int32Array(columns.length + 1);
  const commonBins = new Uint8Array(columns.length);
  const rowOffsets = new Int32Array(rowCount + 1);
  const entries = columns.map((column, index) => {
    firstBins[index + 1] = firstBins[index] + cuts[index].length + 1;
    // A mostly empty column is binned without visiting its empty rows.
    const rows = column.values.length < rowCount / 2 ? column.rows : undefined;
    const bins = rows
      ? binColumn({ ...column, rows: undefined }, cuts[index], rows.length)
      : binColumn(column, cuts[index], rowCount);
    const common = rows ? binOf(0, cuts[index], 0, cuts[index].length) : commonest(bins);
    for (let entry = 0; entry < bins.length; entry++) {
      if (bins[entry] !== common) rowOffsets[(rows ? rows[entry] : entry) + 1]++;
    }
    commonBins[index] = common;
    return { rows, bins };
  });
  for (let row = 0; row < rowCount; row++) rowOffsets[row + 1] += rowOffsets[row];

  const BinArray = firstBins[columns.length] <= 2 ** 16 ? Uint16Array : Uint32Array;
  const rowBins = new BinArray(rowOffsets[rowCount]);
  const next = rowOffsets.slice();
  entries.forEach(({ rows, bins }, index) => {
    for (let entry = 0; entry < bins.length; entry++) {
      if (bins[entry] === commonBins[index]) continue;
      rowBins[next[rows ? rows[entry] : entry]++] = firstBins[index] + bins[entry];
    }
  });
  return { table, cuts, firstBins, commonBins, rowOffsets, rowBins };
}

function commonest(bins: Uint8Array): number {
  const counts = new Int32Array(256);
  for (let row = 0; row < bins.length; row++) counts[bins[row]]++;
  return counts.indexOf(Math.max(...counts));
}

interface ValueCounts {
  readonly values: number[];
  readonly counts: number[];
  readonly total: number;
}

/** A column's distinct values, ascending, with the zeros that it leaves out. */
function countValues(column: Column, total: number): ValueCounts {
  const sorted = new Float32Array(column.values.length + 1);
  let size = 1;
  for (let entry = 0; entry < column.values.length; entry++) {
    if (column.values[entry] !== 0) sorted[size++] = column.values[entry];
  }
  sorted.subarray(0, size).sort();
  const values: number[] = [];
  const counts: number[] = [];
  for (let first = 0, end = 1; first < size; first = end++) {
    while (end < size && sorted[end] === sorted[first]) end++;
    const count = sorted[first] === 0 ? total - (size - 1) : end - first;
    if (count === 0) continue;
    values.push(sorted[first]);
    counts.push(count);
  }
  return { values, counts, total };
}

/** Cuts between values, into bins of about equal size. A very frequent value fills one bin only. */
function chooseCuts({ values, counts, total }: ValueCounts, binLimit: number): Float32Array {
  const masses = counts.map((count) => Math.min(count, total / binLimit));
  const binMass = values.length <= binLimit ? 0 : masses.reduce((a, b) => a + b) / binLimit;
  const cuts: number[] = [];
  for (let index = 0, mass = 0; index < values.length - 1 && cuts.length < binLimit - 1; index++) {
    mass += masses[index];
    if (mass + masses[index + 1] / 2 < binMass) continue;
    const middle = Math.fround((values[index] + values[index + 1]) / 2);
    cuts.push(middle < values[index + 1] ? middle : values[index]);
    mass = 0;
  }
  return Float32Array.from(cuts);
}
