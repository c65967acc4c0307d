import type { Column, Examples, TrainingSet } from '@sumwright/core';

/** One cluster's examples, and how much each of its rows counts. */
export interface WeightedExamples extends Examples {
  readonly weight: number;
}

/** A sparse column says nothing general unless this many rows have it. */
const LEAST_ROWS = 2;

interface Piece extends Column {
  /** The first row of its cluster. */
  readonly offset: number;
}

/** Puts the clusters' tables one below the other. Columns meet by name. */
export function stack(clusters: readonly WeightedExamples[]): TrainingSet {
  const rowCount = clusters.reduce((sum, { table }) => sum + table.rowCount, 0);
  const targets = new Float64Array(rowCount);
  const weights = new Float64Array(rowCount);
  const groups = new Int32Array(rowCount);
  const pieces = new Map<string, Piece[]>();
  let offset = 0;
  clusters.forEach(({ table, weight, ...cluster }, group) => {
    targets.set(cluster.targets, offset);
    weights.fill(weight, offset, offset + table.rowCount);
    groups.fill(group, offset, offset + table.rowCount);
    for (const column of table.columns) {
      if (!pieces.has(column.name)) pieces.set(column.name, []);
      pieces.get(column.name)?.push({ ...column, offset });
    }
    offset += table.rowCount;
  });
  const columns = Array.from(pieces, ([name, parts]) => join(name, parts, rowCount)).filter(
    ({ rows }) => !rows || rows.length >= LEAST_ROWS,
  );
  return { table: { rowCount, columns }, targets, weights, groups };
}

function join(name: string, pieces: readonly Piece[], rowCount: number): Column {
  const size = pieces.reduce((sum, { values }) => sum + values.length, 0);
  const values = new Float32Array(size);
  const isDense = size === rowCount;
  const rows = isDense ? undefined : new Int32Array(size);
  let end = 0;
  for (const piece of pieces) {
    values.set(piece.values, end);
    for (let at = 0; rows && at < piece.values.length; at++) {
      rows[end + at] = piece.offset + (piece.rows ? piece.rows[at] : at);
    }
    end += piece.values.length;
  }
  return { name, values, rows };
}
