import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { encodeModel, SumwrightError } from '@sumwright/core';
import {
  type Dataset,
  type FeatureSignificance,
  featureSignificance,
  renderSignificance,
  train,
} from '@sumwright/experiments';
import { loadClusters, orThrow, readClusters } from '@sumwright/formats';
import { type Command, Option } from 'commander';
import { readOptionsOf, summarizerOf } from '../arguments.js';
import { progress, tell } from '../messages.js';
import { addOptions, LIMITS, RECIPE, type SharedOptions } from '../options.js';
import { withOutput } from '../output.js';

interface Options extends SharedOptions {
  readonly out: string;
  readonly stage?: string;
  readonly significance: 'groups' | 'features' | 'none';
}

export function configure(command: Command): void {
  command
    .argument('<clusters...>', 'cluster files with references; - for stdin')
    .requiredOption('--out <file>', 'the model file to write')
    .option('--stage <name>', 'fit only this stage, and keep the others of the present model')
    .addOption(
      new Option('--significance <rows>', 'what the report on the features lists')
        .choices(['groups', 'features', 'none'])
        .default('groups'),
    );
  addOptions(command, RECIPE, 'encoding', LIMITS).action(run);
}

/** A file is streamed again for each stage. A pipe can be read only once, so it is kept. */
async function datasetOf(path: string, options: Options): Promise<Dataset> {
  const reading = readOptionsOf(options);
  if (path === '-' || !statSync(path, { throwIfNoEntry: false })?.isFile()) {
    const clusters = await loadClusters(path, reading);
    return { name: 'stdin', read: () => clusters };
  }
  async function* read() {
    for await (const entry of readClusters(path, reading)) yield orThrow(entry);
  }
  return { name: basename(path), read };
}

async function run(paths: string[], options: Options): Promise<void> {
  if (options.out === '-' && process.stdout.isTTY) {
    throw new SumwrightError('invalid-option', 'A model is binary. Give --out a file.');
  }
  const summarizer = await summarizerOf(options);
  const report: string[] = [];
  const tested = new Map<string, FeatureSignificance[]>();
  const modelOnStdout = ['-', '/dev/stdout'].includes(options.out);
  const isTesting = options.significance !== 'none' && !modelOnStdout;
  const fit = async () => {
    const datasets = await Promise.all(paths.map((path) => datasetOf(path, options)));
    let used = 0;
    return train(summarizer, datasets, {
      stage: options.stage,
      onProgress: ({ stage, clusters }) =>
        progress(`Stage ${stage}: read ${(used = clusters)} clusters`),
      onTrainingSet(stage, { table, targets }) {
        const size = `${table.rowCount} examples with ${table.columns.length} features from ${used} clusters`;
        progress(`Stage ${stage}: fitting ${size}`, { now: true });
        report.push(`stage "${stage}" fitted on ${size}`);
        if (isTesting) tested.set(stage, featureSignificance({ table, targets }));
      },
    });
  };
  await withOutput(options.out, async (write) => write(encodeModel(await fit())), paths);
  tell(`Wrote ${options.out}: ${report.join('; ')}.`);
  if (!isTesting) return;
  const everyFeature = options.significance === 'features';
  await withOutput(undefined, (write) =>
    write(renderSignificance(tested, 'text', { everyFeature })),
  );
}
