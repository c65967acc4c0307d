import { join } from 'node:path';
import { loadClusters } from '@sumwright/formats';
import { isHeldOutMeeting } from '@sumwright/models/held-out';
import type { ClusterEntry } from '@sumwright/summarizer';
import type { DataFolder } from '../data-folder.js';
import { isTrainingTopic } from '../ogi/scoring.js';
import type { Table } from '../table.js';
import { compared, HEAD } from './comparison.js';

interface TestSet {
  readonly label: string;
  readonly words: number;
  readonly others: readonly string[];
  load(data: DataFolder): Promise<ClusterEntry[]>;
}

const NEWS: readonly TestSet[] = [
  {
    label: 'DUC 2004',
    words: 100,
    others: ['regsum', 'regbasic', 'lexrank', 'oracle'],
    load: (data) => data.duc('duc2004'),
  },
  {
    label: 'DUC 2006, D0626 to D0650',
    words: 250,
    others: ['ogi-query', 'bm25'],
    load: async (data) =>
      (await data.duc('duc2006')).filter((cluster) => !isTrainingTopic(cluster)),
  },
  {
    label: 'DUC 2007 update',
    words: 100,
    others: ['ogi-update', 'bm25'],
    load: (data) => data.duc('duc2007-update'),
  },
];

const part =
  (name: string, keep: (id: string, at: number) => boolean) => async (data: DataFolder) =>
    (await loadClusters(join(data.path, 'clusters', `${name}.jsonl.gz`))).filter(({ id }, at) =>
      keep(id, at),
    );

const BASELINES = ['first-sentences', 'lexrank'];
/** The rows of SQuALITY's development part that were looked at while options were chosen. */
const SQUALITY_SEEN = 60;

const OTHER_KINDS: readonly TestSet[] = [
  {
    label: 'AllSides, test',
    words: 100,
    others: BASELINES,
    load: part('allsides', (id) => id.includes('-test-')),
  },
  {
    label: 'SQuALITY, 13 stories',
    words: 250,
    others: [...BASELINES, 'bm25'],
    load: part('squality-dev', (_, at) => at >= SQUALITY_SEEN),
  },
  {
    label: 'QMSum, kept meetings',
    words: 100,
    others: [...BASELINES, 'bm25'],
    load: part('qmsum-val', isHeldOutMeeting),
  },
];

const DOCUMENTS = (
  [
    ['PubMed papers', 'pubmed', 200],
    ['e-mail threads', 'mail', 70],
    ['Amazon and Yelp reviews', 'reviews', 60],
    ['Rust proposals', 'proposals', 100],
    ['whole meetings', 'meetings', 150],
  ] as const
).map(([label, name, words]): TestSet => ({
  label,
  words,
  others: BASELINES,
  load: (data) => loadClusters(join(data.path, 'clusters-more', `${name}-dev.jsonl`)),
}));

const tableOf = (name: string, heading: string, sets: readonly TestSet[]): Table => ({
  name,
  async compute(data) {
    const rows: string[][] = [];
    for (const { label, words, others, load } of sets) {
      const clusters = await load(data);
      const title = `${label}: ${clusters.length} clusters, ${words} words`;
      const found = await compared(data, clusters, others, { words });
      rows.push(...found.map((row, at) => [at === 0 ? title : '', ...row]));
    }
    return { heading, table: { head: ['data', ...HEAD], rows } };
  },
});

export const testTables = [
  tableOf('default-news', 'The default on news: recall in %', NEWS),
  tableOf('default-kinds', 'The default on other kinds of text: recall in %', OTHER_KINDS),
  tableOf(
    'default-documents',
    'The default on papers, threads and reviews: recall in %',
    DOCUMENTS,
  ),
];
