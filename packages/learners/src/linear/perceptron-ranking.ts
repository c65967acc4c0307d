import type { Table } from '@sumwright/core';
import {
  addRow,
  createRandom,
  dotRow,
  range,
  ranks,
  shuffle,
  sparseRowsFromColumns,
} from '@sumwright/numerics';
import { linearScores, typicalSize, type LinearModel } from './linear-model.js';

export interface RankingOptions {
  readonly shares: readonly number[];
  readonly epochs: number;
  readonly seed: number;
  readonly fixed: Readonly<Record<string, number>>;
}

/**
 * Each row's rank among the rows of its group, from 0 for the worst. `shares` are the sizes of the
 * best rank, the next, and so on; the rest get 0. Equal targets get equal ranks.
 */
export function cutIntoRanks(
  targets: ArrayLike<number>,
  groups: ArrayLike<number>,
  shares: readonly number[],
): Uint8Array {
  const members = new Map<number, number[]>();
  for (let row = 0; row < targets.length; row++) {
    const rows = members.get(groups[row]) ?? [];
    members.set(groups[row], rows);
    rows.push(row);
  }
  const result = new Uint8Array(targets.length);
  for (const rows of members.values()) {
    ranks(rows.map((row) => targets[row])).forEach((place, index) => {
      const shareAhead = 1 - (place - 0.5) / rows.length;
      let covered = 0;
      for (const share of shares) if (shareAhead < (covered += share)) result[rows[index]]++;
    });
  }
  return result;
}

/** PRank (Crammer and Singer 2001), with the weights averaged over all steps. */
export function fitPerceptronRanking(
  table: Table,
  rowRanks: Uint8Array,
  rowWeights: Float64Array,
  { shares, epochs, seed, fixed }: RankingOptions,
): LinearModel {
  const isFixed = table.columns.map(({ name }) => Object.hasOwn(fixed, name));
  const given = Float32Array.from(table.columns, ({ name }, at) => (isFixed[at] ? fixed[name] : 0));
  const givenScores = linearScores({ bias: 0, weights: given }, table);
  const sizes = table.columns.map(({ values }) => typicalSize(values));
  const matrix = sparseRowsFromColumns(
    table.rowCount,
    table.columns.map(({ values, rows }, column) =>
      isFixed[column] ? { values: [] } : { rows, values: values.map((v) => v / sizes[column]) },
    ),
  );

  const weights = new Float64Array(matrix.columnCount);
  const average = new Float64Array(matrix.columnCount);
  const thresholds = new Float64Array(shares.length);
  const order = range(table.rowCount);
  const random = createRandom(seed);
  const stepCount = epochs * table.rowCount;
  for (let step = 0; step < stepCount; step++) {
    if (step % table.rowCount === 0) shuffle(order, random);
    const row = order[step % table.rowCount];
    const score = givenScores[row] + dotRow(matrix, row, weights);
    let push = 0;
    for (let border = 0; border < thresholds.length; border++) {
      const side = rowRanks[row] > border ? rowWeights[row] : -rowWeights[row];
      if (side * (score - thresholds[border]) > 0) continue;
      push += side;
      thresholds[border] -= side;
    }
    if (push === 0) continue;
    addRow(matrix, row, push, weights);
    // An update counts in the average for as many steps as remain.
    addRow(matrix, row, push * (1 - step / stepCount), average);
  }
  return { bias: 0, weights: given.map((weight, at) => weight + average[at] / sizes[at]) };
}
