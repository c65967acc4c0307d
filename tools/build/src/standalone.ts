/**
 * For a git URL npm packs only the root, and would look for our packages in a registry. So the
 * root carries the command with all that it needs, as the lockfile has it, in dist/standalone.
 */
import { cpSync, realpathSync, rmSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { npm } from './npm.js';
import { published, root, type Workspace } from './workspaces.js';

const STANDALONE = join(root, 'dist/standalone');

/** Nested packages are listed in their own right, and npm would obey the others when it packs. */
const LEFT_OUT = new Set(['node_modules', '.npmignore', '.gitignore']);

const ours = published();
const installedAs = ({ manifest }: Workspace) => join(STANDALONE, 'node_modules', manifest.name);
// The settings of the project that is being installed into, such as --global, do not hold here.
const here = [`--prefix=${root}`, '--global=false', '--location=project'];
const needs = ['--workspace=@sumwright/cli', '--omit=dev', '--all', '--parseable'];
const [, ...folders] = npm(['ls', ...here, ...needs])
  .trim()
  .split(/\r?\n/);

rmSync(STANDALONE, { recursive: true, force: true });
for (const folder of new Set(folders.map((listed) => realpathSync(listed)))) {
  const owner = ours.find((workspace) => (folder + sep).startsWith(workspace.folder + sep));
  const target = owner
    ? join(installedAs(owner), relative(owner.folder, folder))
    : join(STANDALONE, relative(root, folder));
  const parts =
    owner?.folder === folder ? ['package.json', 'LICENSE', ...(owner.manifest.files ?? [])] : ['.'];
  const filter = (path: string) => path === folder || !LEFT_OUT.has(basename(path));
  for (const part of parts) {
    cpSync(join(folder, part), join(target, part), { recursive: true, filter });
  }
}
