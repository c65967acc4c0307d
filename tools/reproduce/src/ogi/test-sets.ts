import { evaluate, type SystemResult } from '@sumwright/experiments';
import { median, quantile } from '@sumwright/numerics';
import type { ClusterEntry } from '@sumwright/summarizer';
import type { DataFolder } from '../data-folder.js';
import { percent, significance, systemOf, type Table } from '../table.js';
import { ducScoring, isTrainingTopic, RECALL } from './scoring.js';

interface TestSet {
  readonly file: string;
  readonly heading: string;
  readonly keep?: (cluster: ClusterEntry) => boolean;
  readonly words: number;
  /** The first is the one under test. */
  readonly recipes: readonly string[];
  /** The setting that removes each of its parts. */
  readonly without?: Readonly<Record<string, string>>;
  /** Whether the file of peers holds the task's official submissions. */
  readonly official?: boolean;
}

const QUERY_PARTS = {
  skewing: 'weighter.first.features.salience.skew=0',
  're-ranking': 'weighter.second=null',
  expansion: 'weighter.second.features.expansion-words.terms=0',
};

const TEST_SETS: Readonly<Record<string, TestSet>> = {
  'ogi-generic': { file: 'duc2004', heading: 'DUC 2004', words: 100, recipes: ['ogi', 'lexrank'] },
  'ogi-query': {
    file: 'duc2006',
    heading: 'DUC 2006, D0626 to D0650',
    keep: (cluster) => !isTrainingTopic(cluster),
    words: 250,
    recipes: ['ogi-query', 'ogi', 'bm25'],
    without: QUERY_PARTS,
    official: true,
  },
  'ogi-update': {
    file: 'duc2007-update',
    heading: 'DUC 2007 update',
    words: 100,
    recipes: ['ogi-update', 'ogi', 'bm25'],
    without: { ...QUERY_PARTS, 'the update rule': 'selector.update=false' },
    official: true,
  },
};

async function systemsOf(data: DataFolder, { recipes, without = {} }: TestSet) {
  const [main, ...others] = await data.recipes(recipes);
  const variants = await Promise.all(
    Object.entries(without).map(async ([part, setting]) => ({
      name: `without ${part}`,
      summarizer: await main.with({ set: [setting] }),
    })),
  );
  return [main, ...variants, ...others];
}

const recallOf = ({ scores }: SystemResult) => scores[RECALL].mean;

async function compute(data: DataFolder, set: TestSet) {
  const clusters = (await data.duc(set.file)).filter(set.keep ?? (() => true));
  const scoring = ducScoring(set.words);
  const ours = await evaluate(clusters, { ...scoring, summarizers: await systemsOf(data, set) });
  const peers = set.official
    ? (await evaluate(clusters, { ...scoring, summaries: await data.peers(set.file) })).systems.map(
        recallOf,
      )
    : [];
  const main = systemOf(ours, set.recipes[0]);
  const rows = ours.systems.map((system) => {
    const test = ours.comparisons.find(
      (one) => one.score === RECALL && one.baseline === main.name && one.system === system.name,
    );
    const differing = system.perCluster['ROUGE-SU4 recall'].filter(
      (score, at) => score !== main.perCluster['ROUGE-SU4 recall'][at],
    );
    const ahead = peers.filter((recall) => recall > recallOf(system));
    return [
      system.name,
      percent(recallOf(system)),
      `${percent(system.scores[RECALL].low)} to ${percent(system.scores[RECALL].high)}`,
      test ? significance(test.p) : '',
      test ? `${differing.length} of ${clusters.length}` : '',
      set.official ? `${ahead.length} of ${peers.length}` : '',
    ];
  });
  const field = {
    best: Math.max(...peers),
    'top third': quantile(peers, 2 / 3),
    median: median(peers),
  };
  for (const [name, recall] of set.official ? Object.entries(field) : []) {
    rows.push([`submissions: ${name}`, percent(recall), '', '', '', '']);
  }
  const head = [
    'system',
    'ROUGE-2',
    '95% interval',
    `against ${main.name}`,
    'scores changed',
    'submissions ahead',
  ];
  const width = head.length - (set.official ? 0 : 1);
  return {
    heading: `OGI on ${set.heading}, ${set.words} words: recall in %`,
    table: { head: head.slice(0, width), rows: rows.map((row) => row.slice(0, width)) },
  };
}

export const testTables = Object.entries(TEST_SETS).map(([name, set]): Table => ({
  name,
  compute: (data) => compute(data, set),
}));
