import type { Table } from '@sumwright/core';
import { createRandom, dot, range, shuffle, sum, type Random } from '@sumwright/numerics';
import { binTable } from './bins.js';
import { packForest, type Forest, type FittedTree } from './forest.js';
import { TreeGrower, type Sample } from './grow.js';
import { losses } from './losses.js';

export interface BoostingOptions {
  readonly loss: keyof typeof losses;
  readonly trees: number;
  readonly leaves: number;
  readonly learningRate: number;
  readonly minLeaf: number;
  readonly l2: number;
  readonly rowShare: number;
  readonly columnShare: number;
  readonly bins: number;
  readonly seed: number;
}

/** Stochastic gradient boosting (Friedman 2002), with a Newton step in each leaf. */
export function boost(
  table: Table,
  targets: Float64Array,
  weights: Float64Array,
  options: BoostingOptions,
): Forest {
  const loss = losses[options.loss];
  const random = createRandom(options.seed);
  const binned = binTable(table, options.bins);
  const grower = new TreeGrower(binned, options);
  const varying = range(table.columns.length).filter((column) => binned.cuts[column].length > 0);
  const start = loss.start(dot(targets, weights) / sum(weights));
  const scores = new Float64Array(table.rowCount).fill(start);
  const derivatives = new Float32Array(2 * table.rowCount);
  const rows = new Int32Array(table.rowCount);
  const trees: FittedTree[] = [];
  while (trees.length < options.trees) {
    const sample = drawSample(rows, varying, options, random);
    for (let index = 0; index < sample.size; index++) {
      const row = rows[index];
      const prediction = loss.predict(scores[row]);
      derivatives[2 * row] = weights[row] * (prediction - targets[row]);
      derivatives[2 * row + 1] = weights[row] * loss.curvature(prediction);
    }
    const { splits, leaves } = grower.grow(sample, derivatives);
    const values = leaves.map(({ rows, sums: { gradient, curvature } }) => {
      const value =
        curvature > 0 ? (-options.learningRate * gradient) / (curvature + options.l2) : 0;
      for (let index = 0; index < rows.length; index++) scores[rows[index]] += value;
      return value;
    });
    trees.push({ splits, values, sizes: leaves.map((leaf) => leaf.rows.length) });
  }
  return packForest(start, trees, binned.cuts);
}

function drawSample(
  rows: Int32Array,
  columns: Int32Array,
  { rowShare, columnShare }: BoostingOptions,
  random: Random,
): Sample {
  let size = 0;
  for (let row = 0, last = rows.length - 1; row < rows.length; row++) {
    const isSampled = Number(random() < rowShare);
    rows[size] = row;
    rows[last] = row;
    size += isSampled;
    last -= 1 - isSampled;
  }
  const columnCount = Math.ceil(columns.length * columnShare);
  return { rows, size, columns: shuffle(columns, random).slice(0, columnCount).sort() };
}
