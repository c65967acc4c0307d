import { createRouge } from '@sumwright/evaluation';
import { mean } from '@sumwright/numerics';
import type { DocumentInput } from '@sumwright/summarizer';
import { percent, type Table } from '../table.js';

const textOf = (document: DocumentInput) =>
  typeof document === 'string' ? document : document.text;

/** What the seen text changes, on the parts of DUC 2007 that have any. */
export const updates: Table = {
  name: 'default-updates',
  async compute(data) {
    const [summarizer] = await data.recipes(['default']);
    const rouge = createRouge({ measures: ['ROUGE-2'], stem: true, words: 100 });
    const uncut = createRouge({ measures: ['ROUGE-2'], stem: true });
    const rows: string[][] = [];
    for (const part of ['B', 'C']) {
      const clusters = (await data.duc('duc2007-update')).filter(({ id }) =>
        id.endsWith(`-${part}`),
      );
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
    const head = ['part', 'seen text', 'ROUGE-2 recall', "summary's bigrams already seen"];
    return { heading: 'The default on DUC 2007 updates, in %', table: { head, rows } };
  },
};
