import { join } from 'node:path';
import type { Document } from '@sumwright/core';
import type { Dataset } from '@sumwright/experiments';
import { datasetOf, genericDuc } from '../corpora.js';
import { recipeModel } from '../recipe-model.js';
import { type Mixture, mixturesOf } from './mixtures.js';

type Clusters = (readonly Document[])[];

async function documentsIn(...sets: readonly Dataset[]): Promise<Clusters> {
  const clusters: Clusters = [];
  for (const set of sets)
    for await (const { documents } of set.read()) clusters.push(documents as Document[]);
  return clusters;
}

const alone = (clusters: Clusters): Mixture[] =>
  clusters.map((documents) => ({ documents, storyOf: documents.map(() => 0) }));

/** As short as a news alert, and without its title. */
const openings = (clusters: Clusters): Clusters =>
  clusters.map((documents) =>
    documents.map(({ id, text }) => ({ id, text: text.split(/\s+/, 40).join(' ') })),
  );

function storyDatasets(data: string, stage: string): Dataset[] {
  const duc = () => documentsIn(...genericDuc(data));
  const allSides = () =>
    documentsIn(
      datasetOf(join(data, 'clusters', 'allsides.jsonl.gz'), ({ id }) => id.includes('-train-')),
    );
  const others = (...names: string[]) =>
    documentsIn(
      ...names.map((name) => datasetOf(join(data, 'clusters-more', `${name}-train.jsonl`))),
    );
  const labelled = (
    name: string,
    weight: number,
    make: () => Promise<Iterable<Mixture>>,
  ): Dataset => ({
    name,
    weight,
    async *read() {
      let id = 0;
      for (const { documents, storyOf } of await make())
        yield { id: `${name}-${id++}`, documents, labels: { [stage]: storyOf } };
    },
  });
  // A mixture has many times the pairs of a single story, and most folders are a single story.
  return [
    labelled('duc, mixed', 1, async () => mixturesOf(await duc(), { seed: 1, count: 80 })),
    labelled('duc, a few mixed', 3, async () =>
      mixturesOf(await duc(), { seed: 2, count: 120, most: 4 }),
    ),
    labelled('duc', 3, async () => alone(await duc())),
    labelled('allsides, mixed', 1, async () =>
      mixturesOf(await allSides(), { seed: 3, count: 150 }),
    ),
    labelled('allsides, a few mixed', 2, async () =>
      mixturesOf(await allSides(), { seed: 4, count: 300, most: 4 }),
    ),
    labelled('allsides', 3, async () => alone(await allSides())),
    labelled('duc, openings mixed', 1, async () =>
      mixturesOf(openings(await duc()), { seed: 5, count: 80, most: 6 }),
    ),
    labelled('allsides, openings', 2, async () => alone(openings(await allSides()).slice(0, 300))),
    labelled('timeline17', 1, async () =>
      alone(
        await documentsIn(
          datasetOf(join(data, 'timeline17', 'train.jsonl'), ({ id }) => /[05]-before$/.test(id)),
        ),
      ),
    ),
    labelled('mail and reviews', 2, async () =>
      alone(await others('mail', 'mail-plain', 'amazon')),
    ),
    labelled('opinosis', 0.1, async () => alone(await others('opinosis'))),
  ];
}

export const storiesFitters = [
  recipeModel('prob', storyDatasets, { name: 'stories', set: { stories: 'stories' } }),
];
