import { existsSync, writeFileSync } from 'node:fs';
import type { Cluster } from '@sumwright/core';
import { scoreSummary } from '@sumwright/experiments';
import { mean } from '@sumwright/numerics';
import { type Measurement, ownPath } from '../bench.js';
import { atLeast, milliseconds, ratio } from '../figures.js';
import { plotOf, type Point } from '../plot.js';
import type { Subject } from '../subjects/subject.js';
import { textsOf } from '../text/corpus.js';
import { warmRuns } from '../warm-run.js';

const WORDS = 100;
const RECIPES = ['default', 'regsum', 'klsum', 'prob'];

type Entry = readonly [name: string, subject: Subject, target?: number];

async function rouge2(summaries: readonly string[], clusters: readonly Cluster[]) {
  const recalls: number[] = [];
  for (const [at, { references = [] }] of clusters.entries()) {
    const { scores } = await scoreSummary(summaries[at], references, { words: WORDS });
    recalls.push(100 * scores['ROUGE-2 recall']);
  }
  return mean(recalls);
}

export const peers: Measurement = async (bench) => {
  const { data, python, plot } = bench.settings;
  const summary = { words: WORDS, overrun: true };
  const entries = RECIPES.map((recipe): Entry => [recipe, { recipe, summary }]);
  const notes: string[] = [];
  if (existsSync(ownPath('peers/node_modules'))) {
    entries.push(['ts-textrank', { peer: 'ts-textrank' }, 3.3]);
    entries.push(['node-summarizer', { peer: 'node-summarizer' }]);
  } else notes.push('Skipped the npm peers: they need npm install --prefix tools/bench/peers.');
  entries.push(['wink-nlp importance', { peer: 'wink-nlp' }]);
  if (python) {
    entries.push(['sumy TextRank', { peer: 'sumy', method: 'TextRank', python }]);
    entries.push(['sumy LexRank', { peer: 'sumy', method: 'LexRank', python }, 15]);
  } else notes.push('Skipped sumy: it needs --python.');
  if (!data) notes.push('Skipped ROUGE: it needs DATA.');

  const { clusters } = bench.corpus;
  // Python's time would not show on this process's CPU clock.
  const run = warmRuns(bench, [clusters.map(textsOf)], 'wall');
  const points: Point[] = [];
  const rows: string[][] = [];
  let timesOfDefault: number | undefined;
  for (const [name, subject, target] of entries) {
    const [{ time, floor, summaries }] = run(subject);
    const times = time / floor;
    const quality = await rouge2(summaries, clusters);
    const slower = times / (timesOfDefault ??= times);
    points.push({ name, times, quality, ours: 'recipe' in subject });
    const figures = [milliseconds(time), ratio(times), ratio(slower), atLeast(slower, target)];
    rows.push([name, data ? quality.toFixed(2) : '', ...figures]);
  }
  if (plot)
    writeFileSync(
      plot,
      plotOf(points, 'Quality against speed on DUC 2004', 'ROUGE-2 recall at 100 words'),
    );
  const head = ['summarizer', 'ROUGE-2', 'wall time, ms', '× floor', '× default', 'target'];
  return [{ heading: 'Peers, warm, at 100 words', table: { head, rows }, notes }];
};
