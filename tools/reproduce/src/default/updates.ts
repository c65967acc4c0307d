import { join } from 'node:path';
import { createRouge } from '@sumwright/evaluation';
import { loadClusters } from '@sumwright/formats';
import { mean } from '@sumwright/numerics';
import type { ClusterEntry, DocumentInput } from '@sumwright/summarizer';
import type { DataFolder } from '../data-folder.js';
import { percent, type Table } from '../table.js';

const textOf = (document: DocumentInput) =>
  typeof document === 'string' ? document : document.text;

/** What the seen text changes: two rows for each part. */
async function givenAndWithheld(data: DataFolder, parts: Record<string, readonly ClusterEntry[]>) {
  const [summarizer] = await data.recipes(['default']);
  const rouge = createRouge({ measures: ['ROUGE-2'], stem: true, words: 100 });
  const uncut = createRouge({ measures: ['ROUGE-2'], stem: true });
  const rows: string[][] = [];
  for (const [part, clusters] of Object.entries(parts)) {
    for (const isTold of [true, false]) {
      const [recalls, repeats]: number[][] = [[], []];
      for (const { earlier = [], ...cluster } of clusters) {
        const { text } = await summarizer.summarizeCluster({
          ...cluster,
          earlier: isTold ? earlier : [],
        });
        const seen = earlier.flatMap(({ documents }) => documents.map(textOf)).join('\n');
        recalls.push(
          rouge.prepare((cluster.references ?? []).map(textOf)).score(text)['ROUGE-2'].recall,
        );
        repeats.push(uncut.prepare(seen).score(text)['ROUGE-2'].precision);
      }
      rows.push([
        part,
        isTold ? 'given' : 'withheld',
        percent(mean(recalls)),
        percent(mean(repeats), 1),
      ]);
    }
  }
  return { head: ['part', 'seen text', 'ROUGE-2 recall', "summary's bigrams already seen"], rows };
}

export const updates: Table = {
  name: 'default-updates',
  async compute(data) {
    const clusters = await data.duc('duc2007-update');
    const part = (name: string) => clusters.filter(({ id }) => id.endsWith(`-${name}`));
    const table = await givenAndWithheld(data, { B: part('B'), C: part('C') });
    return { heading: 'The default on DUC 2007 updates, in %', table };
  },
};

export const timelines: Table = {
  name: 'default-timelines',
  async compute(data) {
    const rows = await loadClusters(join(data.path, 'timeline17', 'val.jsonl'));
    const days = rows.filter(({ follows }) => follows !== undefined);
    const table = await givenAndWithheld(data, {
      'no query': days.map((day) => ({ ...day, query: undefined })),
      "the topic's query": days,
    });
    return { heading: "The default on Timeline17's validation topics, in %", table };
  },
};
