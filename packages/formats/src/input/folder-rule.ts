/** Which files of a folder are read. It imports nothing, so that a page can follow the same rule. */

/** In lower case and with the dot; that of a gzipped file is the one before `.gz`. */
export const extensionOf = (name: string): string =>
  /[^\\/](\.[^.\\/]*)$/.exec(name.replace(/\.gz$/i, ''))?.[1].toLowerCase() ?? '';

/** Puts `2.txt` before `10.txt` and keeps a subfolder together, in the same way in every locale. */
export function inReadingOrder(paths: readonly string[]): string[] {
  const keyOf = (name: string) =>
    `${name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${name}`;
  return paths
    .map((path) => [path.split('/').map(keyOf).join('\0'), path])
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, path]) => path);
}

export const isHidden = (name: string): boolean => name.startsWith('.');

/**
 * What a program keeps beside a document: Word's lock file, and the folder `page_files` in which a
 * browser saves the pictures, scripts and advertisements of `page.html`.
 */
export function isByProduct(name: string, hasSibling: (name: string) => boolean): boolean {
  const page = /^(.+)_files$/.exec(name)?.[1];
  if (page === undefined) return name.startsWith('~$');
  return hasSibling(`${page}.html`) || hasSibling(`${page}.htm`);
}

/**
 * Sorts the files of a folder, given as paths with `/`, into those to read, in order, and those to
 * report as skipped. Hidden files are in neither list, and a skipped folder is listed once.
 */
export function chooseFiles(paths: readonly string[], extensions: Iterable<string>) {
  const [all, known] = [new Set(paths), new Set(extensions)];
  const files: string[] = [];
  const skipped = new Set<string>();
  for (const path of inReadingOrder([...all])) {
    const names = path.split('/');
    const pathOf = (depth: number, name: string) => [...names.slice(0, depth), name].join('/');
    const stop = names.findIndex(
      (name, depth) =>
        isHidden(name) || isByProduct(name, (other) => all.has(pathOf(depth, other))),
    );
    if (stop < 0 && known.has(extensionOf(path))) files.push(path);
    else if (stop < 0) skipped.add(path);
    else if (!isHidden(names[stop])) skipped.add(pathOf(stop, names[stop]));
  }
  return { files, skipped: [...skipped] };
}
