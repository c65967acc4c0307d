import { readFile } from 'node:fs/promises';

export interface PageFile {
  /** Where a server puts it. */
  readonly path: string;
  readonly type: string;
  readonly content: Buffer;
}

const FILES = [
  ['/', 'index.html', 'text/html'],
  ['/main.js', 'main.js', 'text/javascript'],
  ['/style.css', 'style.css', 'text/css'],
  ['/icon.svg', 'icon.svg', 'image/svg+xml'],
] as const;

/** The built page: all that a browser loads. */
export function readPage(): Promise<PageFile[]> {
  return Promise.all(
    FILES.map(async ([path, name, type]) => ({
      path,
      type: `${type}; charset=utf-8`,
      content: await readFile(new URL(`../dist/browser/${name}`, import.meta.url)),
    })),
  );
}
