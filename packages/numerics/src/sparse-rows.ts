/** A matrix in compressed rows: row r holds the entries from `offsets[r]` to `offsets[r + 1]`. */
export interface SparseRows {
  readonly rowCount: number;
  readonly columnCount: number;
  readonly offsets: Int32Array;
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

/** A dense column, or with `rows` a sparse one. */
export interface ColumnEntries {
  readonly values: ArrayLike<number>;
  readonly rows?: ArrayLike<number> | undefined;
}

/** Regroups columns by row, leaving zeros out. Each row's entries are in column order. */
export function sparseRowsFromColumns(
  rowCount: number,
  source: readonly ColumnEntries[],
): SparseRows {
  const offsets = new Int32Array(rowCount + 1);
  for (const { values, rows } of source) {
    for (let entry = 0; entry < values.length; entry++) {
      if (values[entry] !== 0) offsets[(rows ? rows[entry] : entry) + 1]++;
    }
  }
  for (let row = 0; row < rowCount; row++) offsets[row + 1] += offsets[row];

  const next = offsets.slice(0, rowCount);
  const columns = new Int32Array(offsets[rowCount]);
  const values = new Float32Array(offsets[rowCount]);
  source.forEach(({ values: entries, rows }, column) => {
    for (let entry = 0; entry < entries.length; entry++) {
      if (entries[entry] === 0) continue;
      const slot = next[rows ? rows[entry] : entry]++;
      columns[slot] = column;
      values[slot] = entries[entry];
    }
  });
  return { rowCount, columnCount: source.length, offsets, columns, values };
}

/** One row times a vector over columns. */
export function dotRow(matrix: SparseRows, row: number, vector: Float64Array): number {
  const { offsets, columns, values } = matrix;
  let total = 0;
  for (let entry = offsets[row], end = offsets[row + 1]; entry < end; entry++) {
    total += values[entry] * vector[columns[entry]];
  }
  return total;
}

/** Adds `factor` times one row to a vector over columns, in place. */
export function addRow(
  matrix: SparseRows,
  row: number,
  factor: number,
  target: Float64Array,
): void {
  const { offsets, columns, values } = matrix;
  for (let entry = offsets[row], end = offsets[row + 1]; entry < end; entry++) {
    target[columns[entry]] += factor * values[entry];
  }
}

/** The matrix times a vector over columns: one number for each row. */
export function multiply(
  matrix: SparseRows,
  vector: Float64Array,
  product: Float64Array = new Float64Array(matrix.rowCount),
): Float64Array {
  for (let row = 0; row < matrix.rowCount; row++) product[row] = dotRow(matrix, row, vector);
  return product;
}

/** The transposed matrix times a vector over rows: one number for each column. */
export function multiplyTransposed(
  matrix: SparseRows,
  vector: Float64Array,
  product: Float64Array = new Float64Array(matrix.columnCount),
): Float64Array {
  product.fill(0);
  for (let row = 0; row < matrix.rowCount; row++) addRow(matrix, row, vector[row], product);
  return product;
}
