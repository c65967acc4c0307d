import { SumwrightError } from '../errors.js';
import { unreadable } from '../input/unreadable.js';

/**
 * Node's modules, for work on the file at `path`. They are asked for and not imported, so that a
 * bundler for the browser has nothing to resolve. There, the error ends with `remedy`.
 */
export function nodeFor(path: string, remedy = 'Run this under Node.') {
  if (!globalThis.process?.getBuiltinModule) {
    const message = `Cannot read ${path}: paths need Node, and a browser or web worker has no files. ${remedy}`;
    throw new SumwrightError('unreadable-file', message);
  }
  return {
    fs: process.getBuiltinModule('node:fs/promises'),
    paths: process.getBuiltinModule('node:path'),
  };
}

/** A file that the user has named. */
export async function readUserFile(path: string, remedy?: string): Promise<Uint8Array> {
  const { fs } = nodeFor(path, remedy);
  return fs.readFile(path).catch((cause: unknown) => {
    throw unreadable(path, cause);
  });
}
