import type { Table } from '@sumwright/core';
import { binOf } from './bins.js';
import type { Forest } from './forest.js';

/** Rows scored together: few enough that their bit sets stay in the processor's cache. */
const BLOCK_ROWS = 1024;
export const MOST_LEAVES = 256;

/**
 * The summed leaf values of each row. Walking a tree row by row stalls on a branch at every node, so
 * sets of rows are kept as bits, and one AND takes 32 rows through a split.
 */
export function scoreRows(forest: Forest, { rowCount, columns }: Table): Float64Array {
  const scores = new Float64Array(rowCount).fill(forest.bias);
  const width = Math.ceil(Math.min(rowCount, BLOCK_ROWS) / 32);
  const above = new Int32Array(forest.cuts.length * width);
  const leaves = new Int32Array(MOST_LEAVES * width);
  const nextEntries = new Int32Array(columns.length);
  for (let start = 0; start < rowCount; start += BLOCK_ROWS) {
    const block = { start, end: Math.min(start + BLOCK_ROWS, rowCount), width };
    if (start > 0) above.fill(0);
    for (let column = 0; column < columns.length; column++) {
      const first = forest.cutOffsets[column];
      const cuts = forest.cuts.subarray(first, forest.cutOffsets[column + 1]);
      if (cuts.length === 0) continue;
      const sets = above.subarray(first * width, (first + cuts.length) * width);
      nextEntries[column] = markRowsAbove(sets, cuts, columns[column], nextEntries[column], block);
    }
    addTrees(forest, above, leaves, width, scores.subarray(start, block.end));
  }
  return scores;
}

/** Fills the set of the block's rows above each cut. Returns the column's first later entry. */
function markRowsAbove(
  sets: Int32Array,
  cuts: Float32Array,
  { values, rows }: Table['columns'][number],
  firstEntry: number,
  { start, end, width }: { start: number; end: number; width: number },
): number {
  const count = cuts.length;
  // Every row starts in zero's bin, and the others toggle their way out of it.
  const zeroBin = binOf(0, cuts, 0, count);
  if (zeroBin > 0) sets.fill(-1, (zeroBin - 1) * width, zeroBin * width);
  let entry = firstEntry;
  for (let previous = 0, bin = zeroBin; entry < values.length; entry++) {
    const row = (rows ? rows[entry] : entry) - start;
    if (row >= end - start) break;
    const value = values[entry];
    if (value !== previous) bin = binOf(value, cuts, 0, count);
    previous = value;
    if (bin > 0) sets[(bin - 1) * width + (row >> 5)] ^= 1 << (row & 31);
    if (zeroBin > 0) sets[(zeroBin - 1) * width + (row >> 5)] ^= 1 << (row & 31);
  }
  for (let word = sets.length - width - 1; word >= 0; word--) sets[word] |= sets[word + width];
  return entry;
}

function addTrees(
  { splitOffsets, splitCuts, splitParents, leafValues }: Forest,
  above: Int32Array,
  leaves: Int32Array,
  width: number,
  scores: Float64Array,
): void {
  const words = (scores.length + 31) >> 5;
  for (let tree = 0; tree < splitOffsets.length - 1; tree++) {
    const first = splitOffsets[tree];
    const splitCount = splitOffsets[tree + 1] - first;
    leaves.fill(-1, 0, words);
    leaves[words - 1] = -1 >>> (-scores.length & 31);
    for (let split = 0; split < splitCount; split++) {
      const parent = splitParents[first + split] * width;
      const child = (split + 1) * width;
      const cut = splitCuts[first + split] * width;
      for (let word = 0; word < words; word++) {
        const members = leaves[parent + word];
        const moved = members & above[cut + word];
        leaves[child + word] = moved;
        leaves[parent + word] = members ^ moved;
      }
    }
    for (let leaf = 0; leaf <= splitCount; leaf++) {
      const value = leafValues[first + tree + leaf];
      if (value === 0) continue;
      for (let word = 0; word < words; word++) {
        for (let bits = leaves[leaf * width + word]; bits !== 0; bits &= (bits - 1) | 0) {
          scores[(word << 5) + 31 - Math.clz32(bits & (-bits | 0))] += value;
        }
      }
    }
  }
}
