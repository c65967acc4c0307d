import { type Keywords, type Summary, SumwrightError } from '@sumwright/core';
import type { Inputs } from '@sumwright/formats';
import type { SeenInput, Summarizer } from '@sumwright/summarizer';
import { filesOf, formatOf, inputsOf, seenOf, summarizerOf, tellNotices } from './arguments.js';
import { progress } from './messages.js';
import type { SharedOptions } from './options.js';
import { withOutput } from './output.js';
import { tuneForShortRun } from './short-run.js';

export const INPUTS = ['[input...]', 'files, folders or globs; - or nothing for stdin'] as const;

/** Characters of text that take about a second. */
const LONG_TEXT = 2 ** 20;

type Task = (
  summarizer: Summarizer,
  inputs: Inputs,
  seen?: SeenInput,
) => Promise<Summary | Keywords>;

/** Reads a command's inputs as one cluster, runs a task on it, and prints the result. */
export async function runOnInputs(paths: readonly string[], options: SharedOptions, task: Task) {
  tuneForShortRun();
  const summarizer = await summarizerOf(options);
  const { runtime } = summarizer;
  const render = await runtime.open('renderer', formatOf(options));
  const work = async () => {
    const inputs = await inputsOf(runtime, paths, options);
    const { cluster, documents } = inputs;
    if (cluster?.follows !== undefined && !options.seen) {
      throw new SumwrightError(
        'invalid-input',
        `Cluster "${cluster.id}" follows "${cluster.follows}", which is not in its file. Give that cluster with --seen.`,
      );
    }
    const seen = await seenOf(runtime, options);
    const size = documents.reduce((sum, { text }) => sum + text.length, 0);
    if (size > LONG_TEXT)
      progress(`Analyzing ${Math.round(size / 2 ** 20)} MB of text`, { now: true });
    const result = await task(summarizer, inputs, seen);
    tellNotices(result.notices);
    return render({ result, documents });
  };
  await withOutput(options.out, async (write) => write(await work()), [
    ...paths,
    ...filesOf(options),
  ]);
}
