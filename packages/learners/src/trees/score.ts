import type { Table } from '@sumwright/core';
import { binOf } from './bins.js';
import type { Forest } from './forest.js';
import { walkRows } from './walk.js';

/** Rows scored together: few enough that their bit sets stay in the processor's cache. */
const BLOCK_ROWS = 1024;
/** A bit set visits every split of a tree, so up to this many rows are quicker one by one. */
const FEW_ROWS = 12;
export const MOST_LEAVES = 256;

/**
 * The summed leaf values of each row. Walking a tree row by row stalls on a branch at every node, so
 * sets of rows are kept as bits, and one AND takes 32 rows through a split.
 */
export function scoreRows(forest: Forest, { rowCount, columns }: Table): Float64Array {
  if (rowCount <= FEW_ROWS) return walkRows(forest, { rowCount, columns });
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
      const count = forest.cutOffsets[column + 1] - first;
      if (count === 0) continue;
      const cuts = { all: forest.cuts, first, count };
      nextEntries[column] = markRowsAbove(above, cuts, columns[column], nextEntries[column], block);
    }
    addTrees(forest, above, leaves, width, scores.subarray(start, block.end));
  }
  return scores;
}

/** Fills the set of the block's rows above each cut. Returns the column's first later entry. */
function markRowsAbove(
  sets: Int32Array,
  { all, first, count }: { all: Float32Array; first: number; count: number },
  { values, rows }: Table['columns'][number],
  firstEntry: number,
  { start, end, width }: { start: number; end: number; width: number },
): number {
  // A row in bin `b` is first marked in the set of the cut just below it, which starts here.
  const setOf = (bin: number) => (first + bin - 1) * width;
  // Rows that a sparse column leaves out are in zero's bin, and the others toggle their way out.
  const zeroBin = rows ? binOf(0, all, first, count) : 0;
  if (zeroBin > 0) sets.fill(-1, setOf(zeroBin), setOf(zeroBin + 1));
  let entry = firstEntry;
  for (let previous = NaN, bin = 0; entry < values.length; entry++) {
    const row = (rows ? rows[entry] : entry) - start;
    if (row >= end - start) break;
    const value = values[entry];
    if (value !== previous) bin = binOf(value, all, first, count);
    previous = value;
    // Bin 0 has no set, so its rows toggle nothing in the first.
    const isAbove = Number(bin > 0);
    sets[setOf(bin + 1 - isAbove) + (row >> 5)] ^= isAbove << (row & 31);
    if (zeroBin > 0) sets[setOf(zeroBin) + (row >> 5)] ^= 1 << (row & 31);
  }
  for (let word = setOf(count) - 1; word >= setOf(1); word--) sets[word] |= sets[word + width];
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
    for (let word = 0; word < words; word++) leaves[word] = -1;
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
