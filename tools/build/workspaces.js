import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const manifestOf = (folder) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** Every npm workspace of the repository, with its parsed package.json. */
export function workspaces() {
  return manifestOf(root)
    .workspaces.map((pattern) => join(root, dirname(pattern)))
    .filter((parent) => existsSync(parent))
    .flatMap((parent) => readdirSync(parent).map((name) => join(parent, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => ({ folder, manifest: manifestOf(folder) }));
}

export const published = () => workspaces().filter(({ manifest }) => !manifest.private);

/** Where `npm run pack` leaves a package. */
export const PACKS = join(root, 'dist/packs');
export const tarballOf = ({ name, version }) =>
  join(PACKS, `${name.slice(1).replace('/', '-')}-${version}.tgz`);
