/** Writes each published package's tarball to dist/packs. */
import { mkdirSync, rmSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { npm } from './npm.js';
import { PACKS, published, root, tarballOf } from './workspaces.js';

rmSync(PACKS, { recursive: true, force: true });
mkdirSync(PACKS, { recursive: true });
const wanted = published().map(({ manifest }) => `--workspace=${manifest.name}`);
npm(['pack', '--loglevel=warn', `--pack-destination=${PACKS}`, ...wanted]);
for (const tarball of published().map(tarballOf)) {
  const kilobytes = String(Math.ceil(statSync(tarball).size / 1000));
  console.log(`${kilobytes.padStart(6)} kB  ${relative(root, tarball)}`);
}
