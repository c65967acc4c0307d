import {
  checkLimit,
  DEFAULT_LIMITS,
  type Document,
  type Limits,
  type Notice,
  type ReaderJob,
  type Runtime,
  SumwrightError,
} from '@sumwright/core/runtime';
import { gather, isGzip, unpacked } from '../bytes/chunks.js';
import { readerFor } from './file-kinds.js';

export interface ReadOptions {
  /** A reader's name. Without one, the file's extension decides. */
  readonly reader?: string;
  readonly encoding?: string;
  readonly field?: string;
  readonly limits?: Partial<Limits>;
  /** The documents are a retriever's chunks: they keep their markup, ids, scores and metadata. */
  readonly chunks?: boolean;
  /** Hears what was left out of a file. Each message names its file. */
  onNotice?(notice: Notice): void;
}

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** It came with a folder, and was not named outright: without prose, it is skipped. */
  readonly inFolder?: boolean;
}

export type FileJob = ReaderJob & Pick<ReadOptions, 'chunks'>;

export interface Reading {
  readonly reader: string;
  readonly job: FileJob;
}

export const limitsOf = (options: ReadOptions): Limits => ({
  ...DEFAULT_LIMITS,
  ...options.limits,
});

/** Turns one file, gzipped or not, into documents, with the readers of a runtime's plugins. */
export async function readBytes(runtime: Runtime, file: NamedBytes, options: ReadOptions = {}) {
  return runReader(runtime, await prepareReading(runtime, file, options));
}

export async function prepareReading(
  runtime: Runtime,
  { name, bytes: given }: NamedBytes,
  options: ReadOptions,
): Promise<Reading> {
  const { reader, encoding, field, chunks, onNotice } = options;
  const limits = limitsOf(options);
  checkLimit(limits, 'file', given.length, name);
  const bytes = isGzip(given)
    ? await gather(unpacked(once(given), name), limits, `${name}, once unpacked,`)
    : given;
  if (bytes.length === 0) throw holdsNoText(name);
  const notify = ({ code, message }: Notice) =>
    onNotice?.({ code, message: message.includes(name) ? message : `${name}: ${message}` });
  const job = { name, bytes, encoding, field, limits, chunks, notify };
  if (reader) return { reader, job };
  const usual = readerFor(runtime, name, bytes);
  return { reader: chunks && usual === 'markdown' ? 'text' : usual, job };
}

export async function runReader(runtime: Runtime, { reader, job }: Reading): Promise<Document[]> {
  const documents = await (await runtime.open('reader', reader))(job);
  if (!Array.isArray(documents) || documents.some((entry) => typeof entry?.text !== 'string')) {
    const message = `The reader "${reader}" must give a list of documents, each { id, text }.`;
    throw new SumwrightError('component-failed', message);
  }
  // A retriever may find nothing.
  if (job.chunks && documents.length === 0) return [];
  if (!documents.some(({ text }) => /\S/.test(text))) throw holdsNoText(job.name);
  // A plugin in plain JavaScript may leave the ids out, and citations need them.
  const idOf = (index: number) => (documents.length > 1 ? `${job.name}#${index + 1}` : job.name);
  return documents.map((document, index) => ({ ...document, id: document.id ?? idOf(index) }));
}

const holdsNoText = (name: string) =>
  new SumwrightError('empty-input', `${name} is empty. Leave it out, or give it some text.`);

async function* once(bytes: Uint8Array) {
  yield bytes;
}
