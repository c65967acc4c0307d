import type { BinnedTable } from './bins.js';

/** A histogram holds three sums for each bin: gradients, curvatures and rows. */
export const SUMS_PER_BIN = 3;

export interface Sums {
  readonly gradient: number;
  readonly curvature: number;
  readonly count: number;
}

export interface Split {
  readonly column: number;
  /** Rows up to this bin of the column go left. */
  readonly bin: number;
  readonly gain: number;
  readonly left: Sums;
}

export interface SplitRules {
  readonly minLeaf: number;
  readonly l2: number;
}

/** Gains below this share of the leaf's own score are rounding errors. */
const LEAST_RELATIVE_GAIN = 1e-9;
const LEAST_CURVATURE = 1e-6;

/** Fills `histogram` from `rows`. `derivatives` holds each row's gradient, then its curvature. */
export function fillHistogram(
  histogram: Float64Array,
  { rowOffsets, rowBins }: BinnedTable,
  rows: Int32Array,
  derivatives: Float32Array,
): Sums {
  histogram.fill(0);
  let gradientSum = 0;
  let curvatureSum = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    const gradient = derivatives[2 * row];
    const curvature = derivatives[2 * row + 1];
    gradientSum += gradient;
    curvatureSum += curvature;
    for (let entry = rowOffsets[row], end = rowOffsets[row + 1]; entry < end; entry++) {
      const slot = Math.imul(rowBins[entry], 3);
      histogram[slot] += gradient;
      histogram[slot + 1] += curvature;
      histogram[slot + 2] += 1;
    }
  }
  return { gradient: gradientSum, curvature: curvatureSum, count: rows.length };
}

/** The split of one of `columns` that lowers the second-order loss most (Chen and Guestrin 2016). */
export function bestSplit(
  histogram: Float64Array,
  total: Sums,
  binned: BinnedTable,
  columns: Int32Array,
  { minLeaf, l2 }: SplitRules,
): Split | undefined {
  if (total.count < 2 * minLeaf) return undefined;
  const unsplit = total.gradient ** 2 / (total.curvature + l2);
  let bestGain = unsplit * LEAST_RELATIVE_GAIN;
  let best: Split | undefined;
  for (const column of columns) {
    const first = binned.firstBins[column] * SUMS_PER_BIN;
    const end = binned.firstBins[column + 1] * SUMS_PER_BIN;
    const common = first + binned.commonBins[column] * SUMS_PER_BIN;
    fillCommonBin(histogram, first, end, common, total);
    let gradient = 0;
    let curvature = 0;
    let count = 0;
    for (let slot = first; slot < end; slot += SUMS_PER_BIN) {
      if (histogram[slot + 2] === 0) continue;
      gradient += histogram[slot];
      curvature += histogram[slot + 1];
      count += histogram[slot + 2];
      if (count < minLeaf || curvature < LEAST_CURVATURE) continue;
      const restCurvature = total.curvature - curvature;
      if (total.count - count < minLeaf || restCurvature < LEAST_CURVATURE) break;
      const rest = total.gradient - gradient;
      const gain =
        (gradient * gradient) / (curvature + l2) + (rest * rest) / (restCurvature + l2) - unsplit;
      if (gain > bestGain) {
        bestGain = gain;
        const bin = (slot - first) / SUMS_PER_BIN;
        best = { column, bin, gain, left: { gradient, curvature, count } };
      }
    }
  }
  return best;
}

function fillCommonBin(
  histogram: Float64Array,
  first: number,
  end: number,
  common: number,
  { gradient, curvature, count }: Sums,
): void {
  for (let slot = first; slot < end; slot += SUMS_PER_BIN) {
    if (slot === common) continue;
    gradient -= histogram[slot];
    curvature -= histogram[slot + 1];
    count -= histogram[slot + 2];
  }
  histogram[common] = gradient;
  histogram[common + 1] = curvature;
  histogram[common + 2] = count;
}
