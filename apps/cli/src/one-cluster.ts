import {
  type Document,
  type Keywords,
  type Notice,
  type Runtime,
  type Summary,
  SumwrightError,
} from '@sumwright/core';
import { type Inputs, listInputs } from '@sumwright/formats';
import type { SeenInput, Summarizer } from '@sumwright/summarizer';
import {
  fieldInClusterFile,
  formatOf,
  inputsOf,
  seenOf,
  summarizerOf,
  tellNotices,
} from './arguments.js';
import { progress } from './messages.js';
import type { SharedOptions } from './options.js';
import { readsOf } from './output/option-files.js';
import { withOutput } from './output/output.js';
import { tuneForShortRun } from './short-run.js';

export const INPUTS = ['[input...]', 'files, folders or globs; - or nothing for stdin'] as const;

/** Characters of text that take about a second. */
const LONG_TEXT = 2 ** 20;

type Task<Result> = (summarizer: Summarizer, inputs: Inputs, seen?: SeenInput) => Promise<Result>;
type Render<Result> = (job: {
  result: Result;
  documents: readonly Document[];
}) => string | Promise<string>;

/** Refuses an unknown format before the work starts. */
type OpenFormat<Result> = (
  runtime: Runtime,
  options: SharedOptions,
) => Render<Result> | Promise<Render<Result>>;

export const rendererOf: OpenFormat<Summary | Keywords> = (runtime, options) => {
  const format = formatOf(options);
  // A plugin's renderer may use the documents.
  if (options.withDocuments && ['text', 'markdown'].includes(format)) {
    const message = `--with-documents has no effect on the format ${format}. Add --format json.`;
    throw new SumwrightError('invalid-option', message);
  }
  return runtime.open('renderer', format);
};

/** Reads a command's inputs as one cluster, runs a task on it, and prints the result. */
export async function runOnInputs<Result extends { readonly notices?: readonly Notice[] }>(
  paths: readonly string[],
  options: SharedOptions & { readonly task?: 'compress' },
  openFormat: OpenFormat<Result>,
  task: Task<Result>,
) {
  tuneForShortRun();
  const summarizer = await summarizerOf(options);
  const { runtime } = summarizer;
  const render = await openFormat(runtime, options);
  const work = async () => {
    const inputs = await inputsOf(runtime, paths, options);
    const { cluster, documents } = inputs;
    if (cluster?.follows !== undefined && !options.seen && !options.task) {
      throw new SumwrightError(
        'invalid-input',
        `Cluster "${cluster.id}" follows "${cluster.follows}", which is not in its file. Give that cluster with --seen.`,
      );
    }
    if (cluster && options.field !== undefined && !options.seen) throw fieldInClusterFile();
    const notices = [...inputs.notices];
    const seen = await seenOf(runtime, options, (notice) => notices.push(notice));
    tellNotices(notices);
    const size = documents.reduce((sum, { text }) => sum + text.length, 0);
    if (size > LONG_TEXT)
      progress(`Analyzing ${Math.round(size / 2 ** 20)} MB of text`, { now: true });
    const result = await task(summarizer, inputs, seen);
    tellNotices(result.notices);
    notices.push(...(result.notices ?? []));
    return render({ result: notices.length > 0 ? { ...result, notices } : result, documents });
  };
  const reads = {
    ...readsOf(paths.length > 0 ? paths : ['-'], options),
    found: () => listInputs(runtime, paths, { reader: options.reader }),
  };
  await withOutput(options.out, reads, async (write) => write(await work()));
}
