import { Runtime } from '@sumwright/core';
import type { ArticleModel } from '@sumwright/formats/fit';
import learners from '@sumwright/learners';
import type { Example } from './examples.js';
import { cueFitter } from './fit-cues.js';
import { fitForest, rowsOf } from './fit-forest.js';

const FOLDS = [0, 1, 2];
const LOGISTIC = { use: 'logistic', l2: 1, tolerance: 1e-3 };
const TREES = {
  use: 'trees',
  loss: 'logistic',
  trees: 150,
  leaves: 32,
  learningRate: 0.08,
  minLeaf: 40,
  l2: 2,
  columnShare: 0.4,
  bins: 32,
};

/** Each stage learns from what the stages before it say of sites that they have not seen. */
export async function fitModel(examples: readonly Example[]): Promise<ArticleModel> {
  const runtime = new Runtime([learners]);
  const trees = await runtime.open('learner', TREES);
  const fitCues = cueFitter(examples, await runtime.open('learner', LOGISTIC));
  const sites = [...new Set(examples.map(({ site }) => site))];
  const folds = new Map(sites.map((site, at) => [site, at % FOLDS.length]));
  const foldOf = ({ site }: Example) => folds.get(site) ?? 0;

  const cues = await Promise.all(
    FOLDS.map((fold) => fitCues((example) => foldOf(example) !== fold)),
  );
  const rows = rowsOf(examples, (example) => ({ cues: cues[foldOf(example)], forests: [] }));
  const first = await Promise.all(
    FOLDS.map((fold) =>
      fitForest(
        rows.filter(({ example }) => foldOf(example) !== fold),
        trees,
      ),
    ),
  );
  const laterRows = rowsOf(examples, (example) => ({
    cues: cues[foldOf(example)],
    forests: [first[foldOf(example)]],
  }));
  return {
    cues: await fitCues(() => true),
    forests: [await fitForest(rows, trees), await fitForest(laterRows, trees)],
  };
}
