import { denseValues, type Table } from '@sumwright/core/runtime';
import type { Forest } from './forest.js';

/** A forest with links from each split to what follows it: a split, or `~leaf` for a leaf. */
interface LinkedForest {
  readonly roots: Int32Array;
  /** Two for each split: for the rows up to its threshold, and for those above. */
  readonly children: Int32Array;
  readonly columns: Int32Array;
  readonly thresholds: Float32Array;
}

const linked = new WeakMap<Forest, LinkedForest>();

function linksOf(forest: Forest): LinkedForest {
  const known = linked.get(forest);
  if (known) return known;
  const { cuts, cutOffsets, splitOffsets, splitCuts, splitParents } = forest;
  const columnOf = new Int32Array(cuts.length);
  for (let column = 0; column < cutOffsets.length - 1; column++) {
    columnOf.fill(column, cutOffsets[column], cutOffsets[column + 1]);
  }
  const children = new Int32Array(2 * splitCuts.length);
  const roots = splitOffsets.slice(0, -1).map((first, tree) => {
    const count = splitOffsets[tree + 1] - first;
    // Undoing the splits, last first, joins each leaf's subtree to its parent's.
    const subtrees = Array.from({ length: count + 1 }, (_, leaf) => ~(first + tree + leaf));
    for (let split = first + count - 1; split >= first; split--) {
      children[2 * split] = subtrees[splitParents[split]];
      children[2 * split + 1] = subtrees[split - first + 1];
      subtrees[splitParents[split]] = split;
    }
    return subtrees[0];
  });
  const links = {
    roots,
    children,
    columns: splitCuts.map((cut) => columnOf[cut]),
    thresholds: Float32Array.from(splitCuts, (cut) => cuts[cut]),
  };
  linked.set(forest, links);
  return links;
}

/** The summed leaf values of each row, by walking each tree from its root. */
export function walkRows(forest: Forest, table: Table): Float64Array {
  const { roots, children, columns, thresholds } = linksOf(forest);
  const values = table.columns.map((column) => denseValues(column, table.rowCount));
  const scores = new Float64Array(table.rowCount);
  for (let row = 0; row < scores.length; row++) {
    let score = forest.bias;
    for (let tree = 0; tree < roots.length; tree++) {
      let node = roots[tree];
      while (node >= 0) {
        node = children[2 * node + Number(values[columns[node]][row] > thresholds[node])];
      }
      score += forest.leafValues[~node];
    }
    scores[row] = score;
  }
  return scores;
}
