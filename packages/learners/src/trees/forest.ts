import type { Tree } from './grow.js';

/**
 * Fitted trees as flat arrays. A tree starts as leaf 0; its split number i moves the rows of the leaf
 * `splitParents[i]` that lie above the cut `splitCuts[i]` to a new leaf, i + 1.
 */
export type Forest = {
  readonly bias: number;
  /** The thresholds that any split uses: ascending, column after column. */
  readonly cuts: Float32Array;
  /** Where each column's cuts start; one more entry closes the last column. */
  readonly cutOffsets: Int32Array;
  /** Where each tree's splits start; one more entry closes the last tree. */
  readonly splitOffsets: Int32Array;
  readonly splitCuts: Int32Array;
  readonly splitParents: Uint8Array;
  /** Tree after tree, one more than the tree has splits. */
  readonly leafValues: Float32Array;
  /** Each column's summed gain: how much the trees rely on it. */
  readonly gains: Float32Array;
};

export interface FittedTree {
  readonly splits: Tree['splits'];
  readonly values: readonly number[];
  readonly sizes: readonly number[];
}

export function packForest(
  start: number,
  trees: readonly FittedTree[],
  columnCuts: readonly Float32Array[],
): Forest {
  const splits = trees.flatMap((tree) => tree.splits);
  const binSets = columnCuts.map(() => new Set<number>());
  const gains = new Float32Array(columnCuts.length);
  for (const { column, bin, gain } of splits) {
    binSets[column].add(bin);
    gains[column] += gain;
  }
  const usedBins = binSets.map((bins) => [...bins].sort((left, right) => left - right));
  const cutOffsets = offsetsOf(usedBins);

  // The value of each tree's fullest leaf moves into the bias, so that prediction can skip its rows.
  const bases = trees.map(({ values, sizes }) => values[sizes.indexOf(Math.max(...sizes))]);
  return {
    bias: bases.reduce((total, base) => total + base, start),
    cuts: Float32Array.from(
      usedBins.flatMap((bins, column) => bins.map((bin) => columnCuts[column][bin])),
    ),
    cutOffsets,
    splitOffsets: offsetsOf(trees.map((tree) => tree.splits)),
    splitCuts: Int32Array.from(
      splits,
      ({ column, bin }) => cutOffsets[column] + usedBins[column].indexOf(bin),
    ),
    splitParents: Uint8Array.from(splits, (split) => split.parent),
    leafValues: Float32Array.from(
      trees.flatMap(({ values }, tree) => values.map((value) => value - bases[tree])),
    ),
    gains,
  };
}

function offsetsOf(lists: readonly (readonly unknown[])[]): Int32Array {
  const offsets = new Int32Array(lists.length + 1);
  lists.forEach((list, index) => (offsets[index + 1] = offsets[index] + list.length));
  return offsets;
}
