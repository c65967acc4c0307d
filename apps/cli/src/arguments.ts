/** Turns the shared options into the arguments of the library. */
import { extname, resolve } from 'node:path';
import { type Limits, type Notice, type Runtime, SumwrightError } from '@sumwright/core';
import formats, { type InputOptions, readInputs, readSeen } from '@sumwright/formats';
import { createSummarizer } from '@sumwright/summarizer';
import { progress, tell } from './messages.js';
import type { SharedOptions } from './options.js';

const withoutGaps = <Value extends object>(value: Value) =>
  Object.fromEntries(Object.entries(value).filter(([, v]) => v !== undefined)) as Partial<Value>;

export const limitsOf = (options: SharedOptions): Partial<Limits> =>
  withoutGaps({ text: options.maxText, documents: options.maxDocuments, file: options.maxFile });

/** Plain data, so that a worker can build the same summarizer from it. */
export function setupOf(options: SharedOptions) {
  const { recipe, set, model, plugin: plugins } = options;
  return withoutGaps({ recipe, set, model, plugins, limits: limitsOf(options) });
}

/** Its runtime holds the readers and renderers too. */
export const summarizerOf = (options: SharedOptions) =>
  createSummarizer({ ...setupOf(options), plugins: [formats, ...(options.plugin ?? [])] });

export function summaryOptionsOf(options: SharedOptions) {
  const { words, sentences, chars, tokens, ratio, overrun } = options;
  const { query, trim, explain, language, withDocuments } = options;
  const budget = { words, sentences, chars, tokens, ratio, overrun };
  return withoutGaps({ ...budget, query, trim, explain, language, withDocuments });
}

export const keywordOptionsOf = ({ top, phrases, query, language }: SharedOptions) =>
  withoutGaps({ top, phrases, query, language });

/** For `readInputs`, and also for `readClusters` and `loadClusters`. */
export function readOptionsOf(options: SharedOptions): InputOptions {
  const { reader, encoding, field, out: except } = options;
  const reasonOf = (path: string) =>
    except && resolve(path) === resolve(except)
      ? 'it is the --out file, which the result replaces'
      : 'it is not a document to read';
  return {
    ...{ reader, encoding, field, except },
    limits: limitsOf(options),
    onSkip: (paths) => paths.forEach((path) => tell(`Skipped ${path}: ${reasonOf(path)}.`)),
    onProgress: (done, total) => progress(`Reading file ${done + 1} of ${total}`),
  };
}

/** The documents that a command's arguments name; without any, those of stdin. */
export function inputsOf(runtime: Runtime, inputs: readonly string[], options: SharedOptions) {
  const refuse = (message: string) => Promise.reject(new SumwrightError('invalid-option', message));
  if (inputs.length === 0 && process.stdin.isTTY) {
    return refuse('There is no input. Name files or folders, or pipe text in.');
  }
  const paths = inputs.length > 0 ? inputs : ['-'];
  if (paths.includes('-') && options.seen?.includes('-')) {
    return refuse('Stdin cannot be both the input and --seen. Name a file for one of them.');
  }
  return readInputs(runtime, paths, readOptionsOf(options));
}

/** The library's `seen`: one group for each `--seen`, oldest first. */
export const seenOf = async (runtime: Runtime, options: SharedOptions) =>
  options.seen && readSeen(runtime, options.seen, { ...readOptionsOf(options), reader: undefined });

const FORMAT_BY_EXTENSION = new Map([
  ['.json', 'json'],
  ['.md', 'markdown'],
  ['.markdown', 'markdown'],
  ['.html', 'html'],
  ['.htm', 'html'],
]);

/** Plain text under such a name would not open, or would be read wrongly. */
const UNWRITTEN = /^\.(?:pdf|docx?|odt|rtf|xlsx?|csv|tsv|srt|vtt|gz)$/;

export function formatOf({ format, out = '' }: SharedOptions): string {
  const extension = extname(out).toLowerCase();
  if (format === undefined && UNWRITTEN.test(extension)) {
    const message = `Cannot write ${out}: there is no format for ${extension} files. End the name in .txt, .md, .html or .json, or give --format.`;
    throw new SumwrightError('invalid-option', message);
  }
  return format ?? FORMAT_BY_EXTENSION.get(extension) ?? 'text';
}

/** The files that options name, which `--out` must not replace. */
export const filesOf = ({ recipe, model, plugin = [] }: SharedOptions): string[] =>
  [recipe, model, ...plugin].filter((path) => path !== undefined);

export function tellNotices(notices: readonly Notice[] = []): void {
  for (const { message } of notices) tell(message);
}
