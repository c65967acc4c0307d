import type { Learner } from '@sumwright/core';
import { applyModel, type ArticleModel, type Tree } from '@sumwright/formats/fit';
import { createRandom, range } from '@sumwright/numerics';
import type { Example } from './examples.js';

/** Most blocks are light or plainly decided. One that counts for less than this is only sampled. */
const SURELY_USED = 0.004;

export interface Row {
  readonly example: Example;
  readonly features: readonly number[];
  readonly label: boolean;
  readonly weight: number;
}

/** The rows for the next forest, where `modelFor` gives stages that were fitted without the page. */
export function rowsOf(
  examples: readonly Example[],
  modelFor: (example: Example) => ArticleModel,
): Row[] {
  const random = createRandom(1);
  return examples.flatMap((example) => {
    const { chances, features } = applyModel(example.outline, example.about, modelFor(example));
    return features().flatMap((features, at) => {
      const [label, weight] = [example.labels[at], example.weights[at]];
      const error = Math.abs(Number(label) - chances[at]);
      const share = Math.min(1, (weight * (0.08 + error)) / SURELY_USED);
      return random() < share ? [{ example, features, label, weight: weight / share }] : [];
    });
  });
}

/** The parameters of the `trees` learner. Split `i` moves rows above its cut to leaf `i + 1`. */
type Forest = { bias: number } & Record<
  'cuts' | 'cutOffsets' | 'splitOffsets' | 'splitCuts' | 'splitParents' | 'leafValues',
  Float32Array
>;

function nested(forest: Forest, tree: number): Tree {
  const [first, end] = forest.splitOffsets.subarray(tree, tree + 2);
  function below(leaf: number, from: number): Tree {
    const split = forest.splitParents.subarray(0, end).indexOf(leaf, from);
    if (split < 0) return forest.leafValues[first + tree + leaf];
    const cut = forest.splitCuts[split];
    const feature = forest.cutOffsets.findLastIndex((offset) => offset <= cut);
    return [feature, forest.cuts[cut], below(leaf, split + 1), below(split - first + 1, split + 1)];
  }
  return below(0, first);
}

export async function fitForest(rows: readonly Row[], trees: Learner): Promise<Tree[]> {
  const columns = rows[0].features.map((_, at) => {
    const values = new Float32Array(rows.length);
    rows.forEach(({ features }, row) => (values[row] = features[at]));
    return { name: `${at}`, values };
  });
  const forest = (await trees.fit({
    table: { rowCount: rows.length, columns },
    targets: Float64Array.from(rows, ({ label }) => Number(label)),
    weights: Float64Array.from(rows, ({ weight }) => weight),
    groups: new Int32Array(rows.length),
  })) as Forest;
  return [forest.bias, ...range(forest.splitOffsets.length - 1)].map((value, at) =>
    at === 0 ? value : nested(forest, value),
  );
}
