import { join } from 'node:path';
import type { Cluster } from '@sumwright/core';
import { escapeHtml } from '@sumwright/formats';
import { type Bench, type Measurement, ownPath, SUMWRIGHT } from '../bench.js';
import { atMost, milliseconds, ratio } from '../figures.js';
import { textsOf } from '../text/corpus.js';
import { jsonLines } from '../text/files.js';

const ROUNDS = { small: 12, large: 2 };

/** The same clusters in each form that a command takes. */
function layOut(bench: Bench, name: string, clusters: readonly Cluster[]) {
  const rougeLines = clusters.map((cluster, topic) => {
    const texts = textsOf(cluster);
    texts.forEach((text, at) =>
      bench.save(`${name}-duc/d${topic}t/AP${at}`, `<DOC><TEXT>${escapeHtml(text)}</TEXT></DOC>`),
    );
    const models = (cluster.references ?? []).map(({ text }, at) =>
      bench.save(`${name}-duc/D${topic}.M.100.T.${'ABCDEFGH'[at]}`, text),
    );
    const peer = bench.save(`${name}-peers/${topic}`, texts[0].slice(0, 600));
    return [peer, ...models].join(' ');
  });
  return {
    folder: bench.saveFolder(name, clusters.flatMap(textsOf)),
    file: bench.save(`${name}.jsonl`, jsonLines(clusters)),
    duc: join(bench.scratch, `${name}-duc`),
    rougeList: bench.save(`${name}.list`, rougeLines.join('\n')),
    model: join(bench.scratch, `${name}.model`),
  };
}

type Row = readonly [
  name: string,
  args: (input: ReturnType<typeof layOut>) => string[],
  target?: number,
];

const ROWS: readonly Row[] = [
  ['the floor', ({ folder }) => [ownPath('dist/processes/read-only.js'), folder]],
  ['one call of the library', ({ folder }) => [ownPath('dist/processes/one-call.js'), folder]],
  ['summarize', ({ folder }) => [SUMWRIGHT, 'summarize', folder], 1.6],
  [
    'compress',
    ({ folder }) => [SUMWRIGHT, 'compress', folder, '--query', 'Who won?', '--words', '200'],
  ],
  ['keywords', ({ folder }) => [SUMWRIGHT, 'keywords', folder]],
  ['batch', ({ file }) => [SUMWRIGHT, 'batch', file]],
  ['evaluate', ({ file }) => [SUMWRIGHT, 'evaluate', file]],
  ['rouge', ({ rougeList }) => [SUMWRIGHT, 'rouge', '-n', '2', '-m', '-z', 'SPL', rougeList]],
  ['train', ({ file, model }) => [SUMWRIGHT, 'train', file, '--out', model]],
  ['ablate, one variant', ({ file }) => [SUMWRIGHT, 'ablate', file, '--swap', 'orderer=source']],
  ['import', ({ duc }) => [SUMWRIGHT, 'import', 'duc', duc]],
];

export const commands: Measurement = (bench) => {
  const timesOn = (size: keyof typeof ROUNDS, clusters: readonly Cluster[]) => {
    const input = layOut(bench, size, clusters);
    const lines = ROWS.map(([, args]) => args(input));
    return bench.bestOfNode(ROUNDS[size], lines);
  };
  const { clusters } = bench.corpus;
  const small = timesOn('small', clusters.slice(0, 1));
  const large = timesOn('large', clusters);
  const rows = ROWS.map(([name, , target], at) => [
    name,
    ...[milliseconds(small[at]), ratio(small[at] / small[0]), atMost(small[at] / small[0], target)],
    ...[milliseconds(large[at]), ratio(large[at] / large[0])],
  ]);
  const head = ['process', 'one cluster, ms', '× floor', 'target', '50 clusters, ms', '× floor'];

  const [empty, help, list] = bench.bestOfNode(2 * ROUNDS.small, [
    ['-e', '0'],
    [SUMWRIGHT, '--help'],
    [SUMWRIGHT, 'list'],
  ]);
  const bare = [
    ['--help', milliseconds(help), ratio(help / empty), atMost(help / empty, 2.5)],
    ['list', milliseconds(list), ratio(list / empty), ''],
  ];
  return [
    { heading: 'Whole processes', table: { head, rows } },
    {
      heading: 'Commands that read no text',
      table: { head: ['command', 'ms', '× node -e 0', 'target'], rows: bare },
    },
  ];
};
