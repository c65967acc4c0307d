import {
  type Column,
  type Examples,
  partOf,
  takeRows,
  type TrainingSet,
} from '@sumwright/core/runtime';
import { range, scramble } from '@sumwright/numerics';

/** One cluster's examples, and how much each of its rows counts. */
export interface WeightedExamples extends Examples {
  readonly weights: Float64Array;
}

/** Keeps one in `thinning` of the rows whose target is 0, and lets it count for those dropped. */
export function weighted({ table, targets }: Examples, weight = 1, thinning = 1): WeightedExamples {
  const isDrawn = (row: number) => (scramble(row + table.rowCount) >>> 0) % thinning === 0;
  const rows = range(table.rowCount).filter((row) => targets[row] !== 0 || isDrawn(row));
  const kept = new Float64Array(rows).map((row) => targets[row]);
  return {
    table: takeRows(table, rows),
    targets: kept,
    weights: kept.map((target) => (target === 0 ? weight * thinning : weight)),
  };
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
  clusters.forEach(({ table, ...cluster }, group) => {
    targets.set(cluster.targets, offset);
    weights.set(cluster.weights, offset);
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

/** The features that one cluster shows all the columns of. The others name theirs after the text. */
export function fixedColumnsOf(clusters: readonly Examples[]): string[] | undefined {
  if (clusters.length < 2) return undefined;
  const names = new Map<string, Set<string>>();
  const most = new Map<string, number>();
  for (const { table } of clusters) {
    const counts = new Map<string, number>();
    for (const { name } of table.columns) {
      const part = partOf(name);
      names.set(part, (names.get(part) ?? new Set<string>()).add(name));
      counts.set(part, (counts.get(part) ?? 0) + 1);
    }
    for (const [part, count] of counts) most.set(part, Math.max(most.get(part) ?? 0, count));
  }
  return [...names].flatMap(([part, all]) => (all.size === most.get(part) ? [part] : []));
}
