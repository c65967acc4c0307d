import { EigenvalueDecomposition, Matrix } from 'ml-matrix';

/**
 * The vectors along their `count` main axes, with length 1. Each axis is divided by the root of its
 * deviation, halfway to whitening, so that the first few do not decide every cosine.
 */
export function principalComponents(vectors: readonly Float32Array[], count: number): number[][] {
  const centred = new Matrix(vectors).center('column');
  const covariance = centred.transpose().mmul(centred);
  const { eigenvectorMatrix, realEigenvalues } = new EigenvalueDecomposition(covariance, {
    assumeSymmetric: true,
  });
  const largest = [...realEigenvalues.keys()].reverse().slice(0, count);
  const axes = eigenvectorMatrix
    .subMatrixColumn(largest)
    .divRowVector(largest.map((axis) => realEigenvalues[axis] ** 0.25));
  return centred
    .mmul(axes)
    .to2DArray()
    .map((row) => {
      const length = Math.hypot(...row);
      return row.map((value) => value / length);
    });
}
