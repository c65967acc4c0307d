import type { Table } from '@sumwright/core';
import {
  addRow,
  addScaled,
  dot,
  dotRow,
  minimize,
  multiply,
  sigmoid,
  sparseRowsFromColumns,
  sum,
  type Objective,
  type SparseRows,
} from '@sumwright/numerics';
import { typicalSize, type LinearModel } from './linear-model.js';

export interface LogisticOptions {
  readonly l2: number;
  readonly maxIterations: number;
  readonly tolerance: number;
  readonly newtonColumns: number;
}

/** The table in the coordinates that the optimizer sees. Its last column is the bias. */
interface Problem {
  readonly matrix: SparseRows;
  /** What each column was multiplied by. */
  readonly factors: Float64Array;
  readonly penalties: Float64Array;
  /** How much of each coordinate is taken from the bias, which centres columns but keeps them sparse. */
  readonly centres: Float64Array;
  readonly weights: Float64Array;
}

/** Minimizes the weighted cross-entropy plus `l2` / 2 times the squared weights of scaled columns. */
export async function fitLogistic(
  table: Table,
  targets: Float64Array,
  weights: Float64Array,
  { l2, newtonColumns, ...stopping }: LogisticOptions,
): Promise<LinearModel> {
  const problem = precondition(table, weights, l2);
  const { factors, centres } = problem;
  const newtonStep = table.columns.length <= newtonColumns ? await exactStep(problem) : undefined;
  const start = new Float64Array(factors.length);
  const { point } = minimize(crossEntropy(problem, targets), start, { ...stopping, newtonStep });
  const fitted = uncentre(point, centres).map((weight, column) => weight * factors[column]);
  return { bias: fitted[table.columns.length], weights: Float32Array.from(fitted.slice(0, -1)) };
}

/** Centres the columns and evens out their curvature. The optimum is the same, but nearer. */
function precondition({ rowCount, columns }: Table, weights: Float64Array, l2: number): Problem {
  const totalWeight = sum(weights);
  const typicalCurvature = 0.1;
  const biasFactor = 1 / Math.sqrt(typicalCurvature * totalWeight);
  const factors = new Float64Array(columns.length + 1).fill(biasFactor);
  const penalties = new Float64Array(columns.length + 1);
  const centres = new Float64Array(columns.length + 1);
  columns.forEach(({ values, rows }, column) => {
    let total = 0;
    let squares = 0;
    for (let entry = 0; entry < values.length; entry++) {
      const weighted = weights[rows ? rows[entry] : entry] * values[entry];
      total += weighted;
      squares += weighted * values[entry];
    }
    const spread = Math.max(0, squares - total ** 2 / totalWeight);
    const penalty = l2 * typicalSize(values) ** 2;
    factors[column] = 1 / Math.sqrt(typicalCurvature * spread + penalty);
    penalties[column] = penalty * factors[column] ** 2;
    centres[column] = ((total / totalWeight) * factors[column]) / biasFactor;
  });
  const ones = { values: new Float32Array(rowCount).fill(1) };
  const matrix = sparseRowsFromColumns(rowCount, [...columns, ones]);
  for (let entry = 0; entry < matrix.values.length; entry++) {
    matrix.values[entry] *= factors[matrix.columns[entry]];
  }
  return { matrix, factors, penalties, centres, weights };
}

function uncentre(point: Float64Array, centres: Float64Array): Float64Array {
  return point.with(-1, point[point.length - 1] - dot(centres, point));
}

function crossEntropy(problem: Problem, targets: Float64Array): Objective {
  const { matrix, penalties, centres, weights } = problem;
  return (point, gradient) => {
    const coefficients = uncentre(point, centres);
    let loss = 0;
    gradient.fill(0);
    for (let row = 0; row < matrix.rowCount; row++) {
      const score = dotRow(matrix, row, coefficients);
      const softplus = Math.max(score, 0) + Math.log1p(Math.exp(-Math.abs(score)));
      loss += weights[row] * (softplus - targets[row] * score);
      addRow(matrix, row, weights[row] * (sigmoid(score) - targets[row]), gradient);
    }
    addScaled(gradient, -gradient[gradient.length - 1], centres);
    for (let column = 0; column < point.length; column++) {
      loss += (penalties[column] * point[column] ** 2) / 2;
      gradient[column] += penalties[column] * point[column];
    }
    return loss;
  };
}

/** Newton's step, from the Cholesky factors of the whole Hessian. */
async function exactStep({ matrix, penalties, centres, weights }: Problem) {
  const { CholeskyDecomposition, Matrix } = await import('ml-matrix');
  const { offsets, columns, values, columnCount } = matrix;
  // Keeps the bias's curvature positive when every prediction is 0 or 1.
  const damping = 1e-10;
  return (point: Float64Array, gradient: Float64Array): Float64Array => {
    const lower = Array.from(penalties, (penalty, column) =>
      new Float64Array(column + 1).with(column, penalty + damping),
    );
    multiply(matrix, uncentre(point, centres)).forEach((score, row) => {
      const curvature = weights[row] * sigmoid(score) * sigmoid(-score);
      for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
        const line = lower[columns[entry]];
        const factor = curvature * values[entry];
        for (let other = offsets[row]; other <= entry; other++) {
          line[columns[other]] += factor * values[other];
        }
      }
    });
    const hessian = new Matrix(columnCount, columnCount);
    lower.forEach((line, i) => line.forEach((cell, j) => hessian.set(i, j, cell).set(j, i, cell)));

    // That Hessian is of the uncentred weights, so the step is solved there and centred again.
    const uncentredGradient = gradient.slice();
    addScaled(uncentredGradient, gradient[columnCount - 1], centres);
    const solution = new CholeskyDecomposition(hessian).solve(
      Matrix.columnVector(uncentredGradient),
    );
    const step = Float64Array.from(solution.to1DArray());
    return step.with(-1, step[columnCount - 1] + dot(centres, step));
  };
}
