import { existsSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { SumwrightError } from '@sumwright/core';

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The only places that files are read from. A link counts as the place that it leads to. */
export class Folders {
  readonly paths: readonly string[];

  constructor(given: readonly string[]) {
    this.paths = given.map((path) => {
      if (existsSync(path) && statSync(path).isDirectory()) return realpathSync.native(path);
      throw new SumwrightError('invalid-option', `${path} is not a folder. Check the path.`);
    });
  }

  /** A pipe or a device does not count: reading it might never end. */
  holds(path: string): boolean {
    if (!existsSync(path)) return false;
    const real = realpathSync.native(path);
    const stats = statSync(real);
    const isReadable = stats.isFile() || stats.isDirectory();
    return isReadable && this.paths.some((folder) => isWithin(folder, real));
  }

  /** The real path behind one that is absolute, or relative to a folder. */
  find(path: string): string {
    const found = this.paths.map((folder) => resolve(folder, path)).find((p) => this.holds(p));
    if (found !== undefined) return realpathSync.native(found);
    // One message for both causes, so that it does not tell which files exist outside.
    throw new SumwrightError(
      'unreadable-file',
      this.paths.length > 0
        ? `Cannot read ${path}: it does not exist, or is outside the allowed folders (${this.paths.join(', ')}).`
        : `Cannot read ${path}: the server was started without folders. Give the text in "documents".`,
    );
  }
}
