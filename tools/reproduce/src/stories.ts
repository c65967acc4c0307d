import { join } from 'node:path';
import { loadClusters } from '@sumwright/formats';
import { mixturesOf, pairwiseF } from '@sumwright/models/mixtures';
import { mean } from '@sumwright/numerics';
import type { Document, Summarizer } from '@sumwright/summarizer';
import { percent, type Table } from './table.js';

const TRIALS = 100;

/** For each document, its story's place. Documents are numbered from 0. */
async function storiesOf(
  summarizer: Summarizer,
  documents: readonly Document[],
): Promise<number[]> {
  const { groups = [] } = await summarizer.summarize(documents, {
    by: 'story',
    sentences: documents.length,
  });
  const places = new Map(
    groups.flatMap((group, story) => group.documents.map((id) => [id, story])),
  );
  return documents.map(({ id }) => places.get(id) ?? -1);
}

export const stories: Table = {
  name: 'stories',
  async compute(data) {
    const [summarizer] = await data.recipes(['default']);
    const allSides = await loadClusters(join(data.path, 'clusters', 'allsides.jsonl.gz'));
    const sets = {
      'DUC 2004': await data.duc('duc2004'),
      'AllSides, test': allSides.filter(({ id }) => id.includes('-test-')),
      'DUC 2001 to 2003, trained on': (
        await Promise.all(['duc2001', 'duc2002', 'duc2003'].map((name) => data.duc(name)))
      ).flat(),
    };
    const rows: string[][] = [];
    for (const [name, rowsOfSet] of Object.entries(sets)) {
      const clusters = rowsOfSet.map(({ documents }) => documents as Document[]);
      const [scores, told, whole]: number[][] = [[], [], []];
      for (const { documents, storyOf } of mixturesOf(clusters, { seed: 101, count: TRIALS / 2 })) {
        scores.push(pairwiseF(await storiesOf(summarizer, documents), storyOf));
      }
      for (const { documents, storyOf } of mixturesOf(clusters, {
        seed: 102,
        count: TRIALS,
        least: 5,
        most: 5,
      })) {
        const { sentences } = await summarizer.summarize(documents, { words: 250 });
        told.push(
          Number(new Set(sentences.map(({ document }) => storyOf[Number(document)])).size === 5),
        );
      }
      for (const documents of clusters)
        whole.push(Number(new Set(await storiesOf(summarizer, documents)).size === 1));
      rows.push([name, mean(scores).toFixed(3), percent(mean(told), 0), percent(mean(whole), 0)]);
    }
    const head = ['clusters', 'pairwise F', 'all five told, %', 'clusters that stay whole, %'];
    return { heading: 'Stories', table: { head, rows } };
  },
};
