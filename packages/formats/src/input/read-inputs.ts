import { readFileSync } from 'node:fs';
import {
  checkLimit,
  type Document,
  type Runtime,
  type Summary,
  SumwrightError,
  unreadable,
} from '@sumwright/core/runtime';
import { chunksOf, gather, labelOf } from '../bytes/chunks.js';
import type { CheckedCluster } from '../clusters/cluster-file.js';
import { clusterIn, isCluster, isSummary, jsonValuesOf } from '../readers/records/json-values.js';
import { type Collected, Collection } from './collection.js';
import { readersOf } from './file-kinds.js';
import { findFiles, type FoundFile } from './find-files.js';
import { extensionOf } from './folder-rule.js';
import { limitsOf, type Reading, type ReadOptions } from './read-bytes.js';

export interface InputOptions extends ReadOptions {
  /** Asked of each file and folder that a folder or a glob holds: `false` skips it. */
  admit?(path: string): boolean;
  /** Hears of the files in folders that are not read. */
  onSkip?(paths: readonly string[]): void;
  onProgress?(done: number, total: number): void;
}

export interface Inputs extends Collected {
  /** Where the input is a cluster file with one cluster. */
  readonly cluster?: CheckedCluster;
}

/** Reads files, folders, globs and `-` (stdin) as one cluster. */
export async function readInputs(
  runtime: Runtime,
  inputs: readonly string[],
  options: InputOptions = {},
): Promise<Inputs> {
  const collection = new Collection(runtime, 'The input', options);
  const files = await filesOf(runtime, inputs, options);
  let cluster: CheckedCluster | undefined;
  for await (const file of contentsOf(files, options)) {
    await collection.add(file, (reading) => {
      const values = files.length === 1 ? ownValues(reading, isCluster) : undefined;
      cluster = values && clusterIn(values, reading.job);
      return cluster !== undefined;
    });
  }
  return cluster ? { documents: cluster.documents, notices: [], cluster } : collection.finish();
}

/**
 * Reads what a reader has already seen, as one group for each input. A summary in our JSON is a
 * group of its own, and so is each summary of a `batch` result.
 */
export async function readSeen(
  runtime: Runtime,
  inputs: readonly string[],
  options: InputOptions = {},
): Promise<(readonly Document[] | Summary)[]> {
  const groups: (readonly Document[] | Summary)[] = [];
  for (const input of inputs) {
    const collection = new Collection(runtime, `--seen ${input}`, options);
    const files = await filesOf(runtime, [input], options);
    // A summary that had nothing new to tell is an empty file.
    const filled = files.filter(({ size }) => size !== 0);
    for await (const file of contentsOf(filled, options)) {
      await collection.add(file, (reading) => {
        const summaries = ownValues(reading, isSummary);
        for (const { value } of summaries ?? []) groups.push(value as Summary);
        return summaries !== undefined;
      });
    }
    if (collection.documents.length > 0) groups.push(collection.documents);
  }
  return groups;
}

/** The values of a JSON file, if all are in one of our own shapes. */
function ownValues({ reader, job }: Reading, isOwn: (value: unknown) => boolean) {
  const values = reader === 'json' ? jsonValuesOf(job) : [];
  return values.length > 0 && values.every(({ value }) => isOwn(value)) ? values : undefined;
}

function find(runtime: Runtime, inputs: readonly string[], options: InputOptions) {
  const readers = readersOf(runtime);
  return findFiles(
    inputs,
    (path) => !!options.reader || readers.has(extensionOf(path)),
    options.admit,
  );
}

/** The paths that `readInputs` would read. No file is opened. */
export const listInputs = async (
  runtime: Runtime,
  inputs: readonly string[],
  options: InputOptions = {},
): Promise<string[]> => (await find(runtime, inputs, options)).files.map(({ path }) => path);

/** Checks what can be checked before any file is opened. */
async function filesOf(runtime: Runtime, inputs: readonly string[], options: InputOptions) {
  const { files, skipped } = await find(runtime, inputs, options);
  if (files.length === 0) {
    throw new SumwrightError(
      'empty-input',
      `${inputs.join(', ')} holds no file of a kind that can be read (${[...readersOf(runtime).keys()].join(' ')}).` +
        (skipped.length > 0
          ? ` To read ${skipped[0]} and its like as text, add --reader text.`
          : ''),
    );
  }
  const limits = limitsOf(options);
  checkLimit(limits, 'documents', files.length, 'The input');
  for (const { path, size = 0 } of files) checkLimit(limits, 'file', size, path);
  if (skipped.length > 0) options.onSkip?.(skipped);
  return files;
}

async function* contentsOf(files: readonly FoundFile[], options: InputOptions) {
  for (const [index, { path, size, inFolder }] of files.entries()) {
    options.onProgress?.(index, files.length);
    const name = labelOf(path);
    const bytes =
      size === undefined ? await gather(chunksOf(path), limitsOf(options), name) : bytesOf(path);
    yield { name, bytes, inFolder };
  }
}

/** Synchronous, because for a small file the round trips of the thread pool outweigh the read. */
function bytesOf(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}
