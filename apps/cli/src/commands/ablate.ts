import { basename } from 'node:path';
import { shellQuoted } from '@sumwright/core/runtime';
import { ablate, renderAblation } from '@sumwright/experiments';
import { loadClusters } from '@sumwright/formats';
import type { Command } from 'commander';
import { readOptionsOf, summarizerOf } from '../arguments.js';
import { progress } from '../messages.js';
import { addOptions, RECIPE } from '../options.js';
import { type Report, writeReport } from '../report.js';
import { addScoringOptions, type ScoringFlags, taskOptionsOf } from '../scoring.js';
import { count, repeated } from '../values.js';

interface Options extends ScoringFlags {
  readonly recipe?: string;
  readonly train?: string[];
  readonly without?: string[];
  readonly swap?: string[];
  readonly folds?: number;
}

export function configure(command: Command): void {
  addOptions(command, RECIPE)
    .argument('<clusters>', 'the cluster file to test on; - for stdin')
    .option(
      '--train <clusters>',
      'a cluster file to train the recipe and its variants on; may repeat',
      repeated,
    )
    .option('--folds <k>', 'cross-validate, keeping together clusters that share documents', count)
    .option(
      '--without <name>',
      'a variant without this component, or several: a,b; may repeat (default: each feature group)',
      repeated,
    )
    .option(
      '--swap <path=value>',
      'a variant with this change, written as for --set; may repeat',
      repeated,
    );
  addScoringOptions(command).action((path: string, options: Options) =>
    writeReport(options, [path, ...(options.train ?? [])], () => run(path, options, command)),
  );
}

async function run(path: string, options: Options, { parent }: Command): Promise<Report> {
  const { train = [], without, swap, folds } = options;
  const load = async (file: string) => ({
    name: file === '-' ? 'stdin' : basename(file),
    clusters: await loadClusters(file, readOptionsOf(options)),
  });
  const ablation = await ablate(await summarizerOf(options), await load(path), {
    ...taskOptionsOf(options),
    ...{ without, swap, folds },
    training: await Promise.all(train.map(load)),
    onProgress: (done, total) => progress(`Training and scoring: step ${done} of ${total}`),
  });
  const command = ['sumwright', ...(parent?.args ?? [])].map(shellQuoted).join(' ');
  const result = { command, ...ablation };
  return { result, render: (format) => renderAblation(result, format) };
}
