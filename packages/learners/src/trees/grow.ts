import { addScaled } from '@sumwright/numerics';
import { binColumn, type BinnedTable } from './bins.js';
import {
  bestSplit,
  fillHistogram,
  SUMS_PER_BIN,
  type Split,
  type SplitRules,
  type Sums,
} from './histogram.js';

export interface Leaf {
  /** All rows in the leaf: first the `sums.count` sampled ones, then the others. */
  readonly rows: Int32Array;
  readonly sums: Sums;
}

/** Split number i keeps its left rows in the leaf `parent` and moves the others to leaf i + 1. */
export interface Tree {
  readonly splits: readonly (Split & { readonly parent: number })[];
  readonly leaves: readonly Leaf[];
}

export interface Sample {
  /** Every row, the sampled ones first. Growing reorders it. */
  readonly rows: Int32Array;
  readonly size: number;
  readonly columns: Int32Array;
}

interface OpenLeaf extends Leaf {
  readonly histogram: Float64Array;
  readonly split: Split | undefined;
}

/** Grows trees leaf by leaf, always splitting where the gain is greatest (Ke et al. 2017). */
export class TreeGrower {
  private readonly histograms: Float64Array[] = [];
  private readonly columnBins: Uint8Array[] = [];
  private readonly spareRows: Int32Array;

  constructor(
    private readonly binned: BinnedTable,
    private readonly rules: SplitRules & { readonly leaves: number },
  ) {
    this.spareRows = new Int32Array(binned.table.rowCount);
  }

  grow({ rows, size, columns }: Sample, derivatives: Float32Array): Tree {
    const open = (rows: Int32Array, sums: Sums, histogram: Float64Array): OpenLeaf => {
      const split = bestSplit(histogram, sums, this.binned, columns, this.rules);
      return { rows, sums, histogram, split };
    };
    const total = fillHistogram(
      this.histogram(0),
      this.binned,
      rows.subarray(0, size),
      derivatives,
    );
    const leaves = [open(rows, total, this.histogram(0))];
    const splits: Tree['splits'][number][] = [];
    while (leaves.length < this.rules.leaves) {
      const gains = leaves.map((leaf) => leaf.split?.gain ?? 0);
      const parent = gains.indexOf(Math.max(...gains));
      const { split, histogram } = leaves[parent];
      if (!split) break;
      const [left, right] = this.divide(leaves[parent], split);

      // Only the smaller side is counted; the parent's histogram, less that, is the larger side's.
      const smaller = left.sums.count < right.sums.count ? left : right;
      const counted = this.histogram(leaves.length);
      fillHistogram(
        counted,
        this.binned,
        smaller.rows.subarray(0, smaller.sums.count),
        derivatives,
      );
      addScaled(histogram, -1, counted);
      leaves[parent] = open(left.rows, left.sums, smaller === left ? counted : histogram);
      leaves.push(open(right.rows, right.sums, smaller === right ? counted : histogram));
      splits.push({ ...split, parent });
    }
    return { splits, leaves };
  }

  private histogram(index: number): Float64Array {
    const binCount = this.binned.firstBins[this.binned.cuts.length];
    return (this.histograms[index] ??= new Float64Array(binCount * SUMS_PER_BIN));
  }

  private divide({ rows, sums }: Leaf, { column, bin, left }: Split): [Leaf, Leaf] {
    const { table, cuts } = this.binned;
    this.columnBins[column] ??= binColumn(table.columns[column], cuts[column], table.rowCount);
    const leftSize = partition(rows, this.columnBins[column], bin, this.spareRows);
    const right = {
      gradient: sums.gradient - left.gradient,
      curvature: sums.curvature - left.curvature,
      count: sums.count - left.count,
    };
    return [
      { rows: rows.subarray(0, leftSize), sums: left },
      { rows: rows.subarray(leftSize), sums: right },
    ];
  }
}

/** Moves the rows up to `bin` to the front and counts them. Stable, so sampled rows stay first. */
function partition(rows: Int32Array, bins: Uint8Array, bin: number, spare: Int32Array): number {
  let leftSize = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    rows[leftSize] = row;
    spare[index - leftSize] = row;
    leftSize += Number(bins[row] <= bin);
  }
  rows.set(spare.subarray(0, rows.length - leftSize), leftSize);
  return leftSize;
}
