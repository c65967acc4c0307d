import { type Measurement, SUMWRIGHT } from '../bench.js';
import { atLeast, megabytes, ratio, seconds } from '../figures.js';
import { jsonLines } from '../text/files.js';

const CLUSTERS = 1000;

export const batch: Measurement = (bench) => {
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
    {
      heading: 'batch on 1,000 clusters, with identical output',
      table: {
        head: ['workers', 'wall time, s', 'CPU time, s', 'MB', '× one worker', 'target'],
        rows,
      },
    },
  ];
};
