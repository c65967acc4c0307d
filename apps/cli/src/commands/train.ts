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
import { counted, loadClusters, orThrow, readClusters } from '@sumwright/formats';
import { type Command, Option } from 'commander';
import { readOptionsOf, summarizerOf } from '../arguments.js';
import { progress, tell } from '../messages.js';
import { addOptions, LIMITS, RECIPE, type SharedOptions } from '../options.js';
import { readsOf } from '../output/option-files.js';
import { print, withOutput } from '../output/output.js';

interface Options extends SharedOptions {
  readonly out: string;
  readonly stage?: string;
  readonly significance: 'groups' | 'features' | 'none';
}

export function configure(command: Command): void {
  command
    .argument('<clusters...>', 'cluster files with references, answers or labels; - for stdin')
    .requiredOption('--out <file>', 'the model file to write')
    .option('--stage <name>', 'fit only this stage and those that correct it, and keep the others')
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
    const tables = new Map<string, string>();
    return train(summarizer, datasets, {
      stage: options.stage,
      onProgress: ({ stage, clusters }) => progress(`Stage ${stage}: read ${clusters} clusters`),
      onTrainingSet(stage, { table, targets }) {
        const size = `${counted(table.rowCount, 'example')} with ${counted(table.columns.length, 'feature')}`;
        progress(`Stage ${stage}: fitting ${size}`, { now: true });
        tables.set(stage, `${size} from `);
        if (isTesting) tested.set(stage, featureSignificance({ table, targets }));
      },
      onFitted: (stage, clusters) =>
        report.push(
          `stage "${stage}" fitted on ${tables.get(stage) ?? ''}${counted(clusters, 'cluster')}`,
        ),
    });
  };
  await withOutput(options.out, readsOf(paths, options), async (write) =>
    write(encodeModel(await fit())),
  );
  tell(`Wrote ${options.out}: ${report.join('; ')}.`);
  if (tested.size === 0) return;
  const everyFeature = options.significance === 'features';
  await print(renderSignificance(tested, 'text', { everyFeature }));
}
