/** Turns the shared options into the arguments of the library. */
import { extname } from 'node:path';
import {
  type Limits,
  type Notice,
  type Runtime,
  SumwrightError,
  unknownName,
} from '@sumwright/core/runtime';
import formats, { type InputOptions, readInputs, readSeen } from '@sumwright/formats';
import { createSummarizer } from '@sumwright/summarizer';
import { progress, tell } from './messages.js';
import type { SharedOptions } from './options.js';
import { sameFileAs } from './output/overwrite.js';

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
  const { query, by, trim, explain, language, withDocuments } = options;
  const budget = { words, sentences, chars, tokens, ratio, overrun };
  return withoutGaps({ ...budget, query, by, trim, explain, language, withDocuments });
}

export function compressOptionsOf(options: SharedOptions) {
  const { words, sentences, chars, tokens, ratio, query, language } = options;
  return withoutGaps({ words, sentences, chars, tokens, ratio, query, language });
}

export const keywordOptionsOf = ({ top, phrases, query, language }: SharedOptions) =>
  withoutGaps({ top, phrases, query, language });

/** For `readInputs`, and also for `readClusters` and `loadClusters`. */
export function readOptionsOf(options: SharedOptions & { readonly task?: string }): InputOptions {
  const { reader, encoding, field, task } = options;
  const isOut = sameFileAs(options.out);
  const reasonOf = (path: string) =>
    isOut(path)
      ? 'it is an earlier result, which this one replaces'
      : 'it is not a document to read';
  return {
    ...{ reader, encoding, field },
    chunks: task === 'compress',
    // `withOutput` has made sure that such a file is an earlier result.
    admit: (path) => !isOut(path),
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

export const fieldInClusterFile = () =>
  new SumwrightError(
    'invalid-option',
    '--field does not apply to a cluster file, whose documents have their text under "text". Rename the field there.',
  );

/** The library's `seen`: one group for each `--seen`, oldest first. */
export const seenOf = async (
  runtime: Runtime,
  options: SharedOptions,
  onNotice: (notice: Notice) => void,
) =>
  options.seen &&
  readSeen(runtime, options.seen, {
    ...readOptionsOf(options),
    reader: undefined,
    admit: undefined,
    onNotice,
  });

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

/** The format of a command that no renderer serves. */
export function formatAmong<Format extends string>(
  formats: readonly Format[],
  options: SharedOptions,
) {
  const asked = formatOf(options);
  const format = formats.find((name) => name === asked);
  if (!format) throw unknownName('format', asked, formats);
  return format;
}

export function tellNotices(notices: readonly Notice[] = []): void {
  for (const { message } of notices) tell(message);
}
