/** Installs Sumwright in empty folders, in the ways that the arguments name or else in all. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install, npm } from '../npm.js';
import { published, root, tarballOf } from '../workspaces.js';
import { tryApplications } from './applications/index.js';
import { withRegistry } from './registry.js';
import { tryCommand, tryLibrary, tryLibraryAlone, tryPlugins } from './trials.js';

const WAYS: Record<string, (folder: string) => Promise<void>> = {
  async tarballs(folder) {
    install(folder, ...published().map(tarballOf));
    await tryCommand(folder);
    await tryPlugins(folder);
  },

  applications: tryApplications,

  registry: (folder) =>
    withRegistry(async (settings) => {
      for (const workspace of published()) {
        npm(['publish', tarballOf(workspace), '--loglevel=warn', ...settings.publish], folder);
      }
      install(folder, '@sumwright/summarizer', ...settings.install);
      tryLibraryAlone(folder);
      tryLibrary(folder);
      install(folder, '@sumwright/cli', ...settings.install);
      await tryCommand(folder);
    }),

  /** It installs the last commit, not the files as they are. */
  async git(folder) {
    install(folder, `git+${pathToFileURL(root).href.replace(/\/$/, '')}`);
    await tryCommand(folder);
  },
};

const named = process.argv.slice(2);
if (!named.every((way) => Object.hasOwn(WAYS, way))) {
  throw new Error(`Choose from: ${Object.keys(WAYS).join(', ')}.`);
}
// "npm run" hands on this repository's place and settings, which a user's npm would not have.
for (const name of ['npm_config_local_prefix', 'npm_config_omit_lockfile_registry_resolved']) {
  Reflect.deleteProperty(process.env, name);
}
for (const way of named.length > 0 ? named : Object.keys(WAYS)) {
  const folder = mkdtempSync(join(tmpdir(), `sumwright-${way}-`));
  writeFileSync(join(folder, 'package.json'), '{}\n');
  console.log(`${way}: installing in ${folder}, which stays if a check fails`);
  await WAYS[way](folder);
  rmSync(folder, { recursive: true });
  console.log(`${way}: passed`);
}
