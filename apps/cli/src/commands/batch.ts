import { isCallerFault, type Notice, SumwrightError } from '@sumwright/core/runtime';
import { isFailure, readClusters, toJson } from '@sumwright/formats';
import { openRunner, type Request, runBatch } from '@sumwright/workers';
import { type Command, Option } from 'commander';
import {
  compressOptionsOf,
  fieldInClusterFile,
  keywordOptionsOf,
  readOptionsOf,
  seenOf,
  setupOf,
  summarizerOf,
  summaryOptionsOf,
} from '../arguments.js';
import { progress, tell } from '../messages.js';
import { addOptions, BUDGET, LIMITS, RECIPE, type SharedOptions } from '../options.js';
import { readsOf } from '../output/option-files.js';
import { withOutput, type Write } from '../output/output.js';
import { threads } from '../values.js';

interface Options extends SharedOptions {
  readonly task: Request['task'];
  readonly workers: number;
}

const TASKS = ['summary', 'keywords', 'compress'] as const;

export function configure(command: Command): void {
  const task = new Option('--task <name>', 'what to make of each cluster');
  const format = new Option('--format <name>', 'results are JSON Lines');
  command
    .argument('<clusters>', 'a cluster file, gzipped or not; - for stdin')
    .addOption(task.choices(TASKS).default('summary'))
    .option('--workers <n>', 'the number of threads', threads, 1);
  addOptions(
    command,
    BUDGET,
    'top',
    'phrases',
    'query',
    'seen',
    'by',
    'trim',
    'explain',
    'language',
  );
  addOptions(command, RECIPE, 'withDocuments', 'out', 'encoding', 'field', LIMITS);
  command.addOption(format.choices(['json']).hideHelp()).action(run);
}

async function run(path: string, options: Options): Promise<void> {
  if (path === '-' && options.seen?.includes('-')) {
    throw new SumwrightError('invalid-option', 'Stdin cannot be both the clusters and --seen.');
  }
  if (options.field !== undefined && !options.seen) throw fieldInClusterFile();
  const request = await requestOf(options);
  const runner = await openRunner(setupOf(options), options.workers);
  const count = { done: 0, failed: 0, ours: 0, first: '' };
  const work = async (write: Write) => {
    for await (const row of runBatch(runner, request, readClusters(path, readOptionsOf(options)))) {
      await write(`${toJson(row)}\n`);
      progress(`${++count.done} clusters done`);
      if (!isFailure(row)) continue;
      if (count.failed++ === 0) count.first = `row ${count.done}: ${row.error.message}`;
      if (!isCallerFault(row.error.code)) count.ours++;
    }
  };
  await withOutput(options.out, readsOf([path], options), work).finally(() => runner.close());
  if (count.failed === 0) return;
  tell(`${count.failed} of ${count.done} clusters failed. The first is ${count.first}`);
  process.exitCode = count.ours > 0 ? 1 : 2;
}

async function requestOf(options: Options): Promise<Request> {
  const { task, seen } = options;
  const byTask = {
    summary: { ...summaryOptionsOf(options), ...(seen && { seen }) },
    keywords: { ...keywordOptionsOf(options), ...(seen && { seen }) },
    compress: compressOptionsOf(options),
  };
  for (const other of TASKS) {
    const stray = Object.keys(byTask[other]).find((name) => !(name in byTask[task]));
    if (stray === undefined) continue;
    const flag = stray.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    throw new SumwrightError('invalid-option', `--${flag} goes with --task ${other}.`);
  }
  if (task === 'compress') return { task, options: byTask[task] };
  const onNotice = ({ message }: Notice) => tell(message);
  const read = seen && (await seenOf((await summarizerOf(options)).runtime, options, onNotice));
  return { task, options: { ...byTask[task], seen: read } };
}
