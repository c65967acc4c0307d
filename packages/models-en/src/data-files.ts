import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { decodePack, unreadable } from '@sumwright/core/runtime';

/** Where a shipped file lies. Sources and bundles are both one folder below the package. */
export const dataPath = (name: string): string =>
  fileURLToPath(new URL(`../data/${name}`, import.meta.url));

/** The caller knows the content from the file's name. */
export async function readPack<Content>(name: string): Promise<Content> {
  const path = dataPath(name);
  const bytes = await readFile(path).catch((cause: unknown) => {
    throw unreadable(path, cause);
  });
  return decodePack(bytes, path) as Content;
}
