import { constants, rmSync } from 'node:fs';
import { access, type FileHandle, open, realpath, rename, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { messageOf, SumwrightError } from '@sumwright/core/runtime';
import { clearProgress } from '../messages.js';
import { leaveReceipt, type Reads, refuseInput } from './overwrite.js';
import { toStdout } from './stdout.js';

/** Await each call before the next. */
export type Write = (content: string | Uint8Array) => Promise<void>;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'its folder does not exist. Make the folder first',
  ENOTDIR: 'a part of the path is not a folder. Check the path',
  EISDIR: 'it is a folder. Name a file',
  EACCES: 'permission is denied. Choose another place',
  EROFS: 'the file system is read-only. Choose another place',
};

function unwritable(path: string, cause: unknown): SumwrightError {
  const known = CAUSES[(cause as NodeJS.ErrnoException).code ?? ''];
  const message = `Cannot write ${path}: ${known ?? messageOf(cause)}.`;
  return new SumwrightError(known ? 'invalid-option' : 'internal', message, { cause });
}

export const print: Write = (content) => {
  if (process.stdout.isTTY) clearProgress();
  return toStdout(content);
};

/**
 * Runs `work`, which writes to the file `path` or else to stdout. A bad path is refused before the
 * work starts. The file appears whole when the work ends, and is untouched if it throws.
 */
export async function withOutput(
  path: string | undefined,
  reads: Reads,
  work: (write: Write) => Promise<void>,
): Promise<void> {
  if (path === undefined || path === '-' || path === '/dev/stdout') return work(print);
  const refuse = (cause: unknown) => Promise.reject(unwritable(path, cause));
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => undefined);
  if (existing?.isDirectory() || /[\\/]$/.test(path)) return refuse({ code: 'EISDIR' });
  if (existing?.isFile()) await refuseInput(path, target, reads);
  if (existing) await access(target, constants.W_OK).catch(refuse);
  // A device or a pipe must not be replaced.
  const direct = existing !== undefined && !existing.isFile();
  if (!direct) await access(`${dirname(target)}/`, constants.W_OK).catch(refuse);
  const draft = direct ? target : join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);

  let file: FileHandle | undefined;
  let discard: (() => void) | undefined;
  const opened = async () => {
    if (!direct) discard ??= removeOnExit(draft);
    return (file ??= await open(draft, direct ? 'w' : 'wx', existing?.mode));
  };
  const write: Write = (content) =>
    opened()
      .then((handle) => handle.writeFile(content))
      .catch(refuse);
  const finish = async () => {
    const handle = await opened();
    if (direct) return;
    await handle.sync();
    await rename(draft, target);
  };
  try {
    await work(write);
    await finish().catch(refuse);
    if (!direct) await leaveReceipt(target, reads);
  } finally {
    await file?.close();
    discard?.();
  }
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Removes a file when the process ends, or when the returned function is called. A handler holds
 * a signal back during synchronous work, so none is set before the first write.
 */
function removeOnExit(path: string): () => void {
  const remove = () => {
    rmSync(path, { force: true });
    process.off('exit', remove);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
  const onSignal = (signal: NodeJS.Signals) => {
    remove();
    process.kill(process.pid, signal);
  };
  process.on('exit', remove);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  return remove;
}
