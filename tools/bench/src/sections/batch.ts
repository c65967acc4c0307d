import type { Cluster } from '@sumwright/core';
import type { Section } from '@sumwright/experiments';
import { type Bench, type Measurement, SUMWRIGHT } from '../bench.js';
import { timeOf } from '../clock.js';
import { openFloor } from '../floor.js';
import { queryFor } from '../subjects/call.js';
import { textsOf } from '../text/corpus.js';
import { atLeast, atMost, megabytes, ratio, seconds } from '../figures.js';
import { jsonLines } from '../text/files.js';

const CLUSTERS = 1000;

const [WARM_UP, TIMED] = [250, 250];

/** The CPU time that further rows add to a process that is warm by then. */
async function warmCpu(bench: Bench): Promise<Section> {
  const { clusters, warmUp } = bench.corpus;
  const rowsOf = (from: readonly Cluster[], length: number, name: string) =>
    Array.from({ length }, (_, at) => ({
      id: `${name}${at}`,
      documents: from[at % from.length].documents,
    }));
  const [first, further] = [rowsOf(warmUp, WARM_UP, 'w'), rowsOf(clusters, TIMED, 't')];
  const floor = openFloor();
  warmUp.map(textsOf).forEach(floor);
  const floorTime = await timeOf('cpu', () => further.map(textsOf).forEach(floor));
  const kinds: Record<string, (row: Cluster) => object[]> = {
    plain: (row) => [row],
    'with a query': (row) => [{ ...row, query: queryFor(textsOf(row)) }],
    'half follows the other half': ({ id, documents }) => [
      { id, documents: documents.slice(0, documents.length >> 1) },
      { id: `${id}b`, follows: id, documents: documents.slice(documents.length >> 1) },
    ],
  };
  const rows = Object.entries(kinds).map(([name, toRows]) => {
    const [short, long] = [first, [...first, ...further]].map(
      (own) =>
        bench.node([
          SUMWRIGHT,
          'batch',
          bench.save('warm.jsonl', jsonLines(own.flatMap(toRows))),
          '--workers',
          '1',
        ]).cpu,
    );
    const times = (long - short) / floorTime;
    return [name, ratio(times), atMost(times, 2)];
  });
  return {
    heading: 'batch, in warm CPU time, on dated documents',
    table: { head: ['rows', '× floor', 'target'], rows },
  };
}

export const batch: Measurement = async (bench) => {
  const { articles } = bench.corpus;
  // Clusters overlap, but no two are the same.
  const step = Math.floor((articles.length - 10) / CLUSTERS);
  const clusters = Array.from({ length: CLUSTERS }, (_, number) => ({
    id: String(number),
    documents: articles
      .slice(step * number, step * number + 10)
      .map((text, at) => ({ id: String(at), text })),
  }));
  const file = bench.save('batch.jsonl', jsonLines(clusters));
  const runs = ['1', '2'].map((workers) => ({
    workers,
    ...bench.node([SUMWRIGHT, 'batch', file, '--workers', workers]),
  }));
  if (runs[0].stdout !== runs[1].stdout) throw new Error('Two workers changed the output.');
  const rows = runs.map(({ workers, wall, cpu, memory }, at) => {
    const gain = runs[0].wall / wall;
    return [
      workers,
      seconds(wall),
      seconds(cpu),
      megabytes(memory),
      ratio(gain),
      at > 0 ? atLeast(gain, 1.6) : '',
    ];
  });
  return [
    await warmCpu(bench),
    {
      heading: 'batch on 1,000 clusters, with identical output',
      table: {
        head: ['workers', 'wall time, s', 'CPU time, s', 'MB', '× one worker', 'target'],
        rows,
      },
    },
  ];
};
