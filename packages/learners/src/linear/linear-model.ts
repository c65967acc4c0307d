import type { Table } from '@sumwright/core';

/** Weights are in the units of the table's own columns, whatever scaling the fit used. */
export type LinearModel = { readonly bias: number; readonly weights: Float32Array };

export function linearScores({ bias, weights }: LinearModel, table: Table): Float64Array {
  const scores = new Float64Array(table.rowCount).fill(bias);
  table.columns.forEach(({ values, rows }, column) => {
    const weight = weights[column];
    for (let entry = 0; entry < values.length; entry++) {
      scores[rows ? rows[entry] : entry] += weight * values[entry];
    }
  });
  return scores;
}

/**
 * The root mean square of a column's values other than zero. Dividing by it makes a fit blind to a
 * column's unit, yet leaves indicators at 1: standardizing would inflate the rare ones.
 */
export function typicalSize(values: Float32Array): number {
  let squares = 0;
  let count = 0;
  for (let entry = 0; entry < values.length; entry++) {
    squares += values[entry] ** 2;
    if (values[entry] !== 0) count++;
  }
  return count > 0 ? Math.sqrt(squares / count) : 1;
}
