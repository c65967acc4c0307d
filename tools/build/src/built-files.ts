import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

export const isDeclaration = (file: string) => file.endsWith('.d.ts');

/** Every file below a folder, with its full path. */
export const filesIn = (folder: string) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [])
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

/** Bundles and declarations share a workspace's `dist`, and each step removes only its own. */
export function removeBuilt(folder: string, isOwn: (file: string) => boolean): void {
  for (const file of filesIn(join(folder, 'dist')).filter(isOwn)) rmSync(file);
}
