import pLimit from 'p-limit';
import { useState } from 'preact/hooks';
import { readFile, type ReadingOptions } from '../api.js';
import type { NamedFile } from '../dropped.js';
import { plainly, Problem, problemOf } from '../problem.js';
import { type Entry, renamed } from './entries.js';

/** A file that is not in the list yet: it waits, is being read, or was refused. */
export interface Upload extends NamedFile, Pick<Entry, 'batch' | 'rank'> {
  readonly options: ReadingOptions;
  readonly stop: AbortController;
  readonly isStarted?: boolean;
  readonly problem?: Problem;
}

/** A browser opens six connections to a server, and summaries need some. */
const reading = pLimit(4);

function problemWith({ file, path, options }: Upload, error: unknown): Problem {
  const { code, message, remedy } = problemOf(error);
  if (remedy && /^(?:image|audio|video)\//.test(file.type)) {
    const kind = file.type.startsWith('image') ? 'a picture' : 'a recording';
    return new Problem(code, `${path} is ${kind}. Only text can be read: add a transcript of it.`);
  }
  const named = message.includes(file.name) ? message : `${path}: ${message}`;
  // The column that was chosen is not there, so its name can be typed.
  const isWrongField = code === 'unknown-name' && options.field !== undefined;
  return new Problem(code, named, isWrongField ? { option: 'field', choices: [] } : remedy);
}

async function entryOf({ file, path, options, stop, batch, rank }: Upload): Promise<Entry> {
  const { name, documents, notices } = await readFile(file, options, stop.signal);
  const messages = notices.map(({ message }) => plainly(message.replace(`${name}: `, '')));
  return renamed({ name, documents, notices: messages, read: false, batch, rank }, path);
}

/** Each file goes by itself, so that a bad or slow one does not keep out the rest. */
export function useUploads(onRead: (entry: Entry) => void) {
  const [uploads, setUploads] = useState<readonly Upload[]>([]);
  const update = ({ stop }: Upload, change: Partial<Upload>) =>
    setUploads((all) => all.map((one) => (one.stop === stop ? { ...one, ...change } : one)));

  function dismiss(some: readonly Upload[]) {
    for (const { stop } of some) stop.abort();
    setUploads((all) => all.filter(({ stop }) => !stop.signal.aborted));
  }

  async function read(upload: Upload) {
    const { signal } = upload.stop;
    if (signal.aborted) return;
    update(upload, { isStarted: true });
    try {
      const entry = await entryOf(upload);
      if (!signal.aborted) onRead(entry);
      dismiss([upload]);
    } catch (error) {
      update(upload, { problem: problemWith(upload, error) });
    }
  }

  function start(wanted: readonly Omit<Upload, 'stop'>[]) {
    const fresh = wanted.map((upload) => ({ ...upload, stop: new AbortController() }));
    setUploads((all) => [...all, ...fresh]);
    for (const upload of fresh) void reading(read, upload);
  }

  function retry(upload: Upload, options: ReadingOptions) {
    const { file, path, batch, rank } = upload;
    dismiss([upload]);
    start([{ file, path, batch, rank, options: { ...upload.options, ...options } }]);
  }

  return { uploads, start, retry, dismiss };
}
