import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { SumwrightError, suggest, unreadable } from '@sumwright/core/runtime';
import { STDIN } from '../bytes/chunks.js';
import { inReadingOrder, isByProduct, isHidden } from './folder-rule.js';

export interface FoundFile {
  /** As the user gave it or, within a folder, behind the folder as the user gave it. */
  readonly path: string;
  /** In bytes. A pipe has none. */
  readonly size?: number;
  /** It was found in a folder or by a glob, and no input names it. */
  readonly inFolder: boolean;
}

export interface Found {
  readonly files: FoundFile[];
  readonly skipped: string[];
}

function attempt<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw unreadable(path, error);
  }
}

const statOf = (path: string): Stats | undefined =>
  attempt(path, () => statSync(path, { throwIfNoEntry: false }));

/**
 * The files that some paths, folders and globs stand for, each once. A file that is named is always
 * taken; one that is found in a folder or by a glob is skipped unless it is `wanted`. What is
 * found, a folder too, must also be admitted.
 */
export async function findFiles(
  inputs: readonly string[],
  wanted: (path: string) => boolean,
  admit: (path: string) => boolean = () => true,
): Promise<Found> {
  const found: Found = { files: [], skipped: [] };
  const named = new Set(inputs.map((input) => resolve(input)));
  const visited = new Set<string>();
  const isNew = (identity: string) => visited.size < visited.add(identity).size;

  function add(path: string, stats: Stats) {
    if (stats.isDirectory()) addFolder(path);
    else if (isNew(resolve(path))) {
      const inFolder = !named.has(resolve(path));
      found.files.push({ path, size: stats.isFile() ? stats.size : undefined, inFolder });
    }
  }

  function consider(path: string) {
    const stats = statOf(path);
    const isRead = stats?.isDirectory() || (stats?.isFile() && wanted(path));
    if (stats && isRead && admit(path)) add(path, stats);
    else if (!stats && wanted(path) && admit(path)) throw unreadable(path, { code: 'ENOENT' });
    else found.skipped.push(path);
  }

  function addFolder(folder: string) {
    if (!isNew(realpathSync.native(folder))) return;
    const names = new Set(inReadingOrder(attempt(folder, () => readdirSync(folder))));
    for (const name of names) {
      if (isHidden(name)) continue;
      const path = /[\\/]$/.test(folder) ? folder + name : `${folder}/${name}`;
      if (isByProduct(name, (sibling) => names.has(sibling))) found.skipped.push(path);
      else consider(path);
    }
  }

  for (const input of inputs) {
    const stats = input === STDIN ? undefined : statOf(input);
    if (stats) add(input, stats);
    else if (input !== STDIN) (await matchesOf(input)).forEach(consider);
    else if (isNew(STDIN)) found.files.push({ path: STDIN, inFolder: false });
  }
  return found;
}

/** For an input that is no file or folder. */
async function matchesOf(input: string): Promise<string[]> {
  if (/^https?:\/\//i.test(input)) {
    const message = `Cannot read ${input}: Sumwright opens no network connection. Save the page, and name the file.`;
    throw new SumwrightError('unreadable-file', message);
  }
  const { glob, isDynamicPattern } = await import('tinyglobby');
  if (!isDynamicPattern(input)) throw missing(input);
  const matches = await glob(input, { absolute: input.startsWith('/'), expandDirectories: false });
  if (matches.length > 0) return inReadingOrder(matches);
  throw new SumwrightError('unreadable-file', `No file matches ${input}. Check the pattern.`);
}

function missing(path: string): SumwrightError {
  const error = unreadable(path, { code: 'ENOENT' });
  const [, folder, name] = /^(.*[\\/]|)(.*)$/s.exec(path) ?? [];
  const siblings = statOf(folder || '.') ? attempt(path, () => readdirSync(folder || '.')) : [];
  const guess = suggest(name, siblings);
  if (guess.startsWith('Did')) error.message += ` ${guess}`;
  return error;
}
