import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, relative } from 'node:path';
import { filesIn } from './built-files.js';
import { specifiersIn } from './compiler.js';
import { root, type Workspace } from './workspaces.js';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const packageOf = (specifier: string) =>
  specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');

/** Tests do not ship, and a page's libraries ship inside its bundle. */
const needsNoInstall = (path: string) => /\.(?:test|fixture)\.|^browser[\\/]/.test(path);

/** Where a workspace's manifest and files disagree with its source. */
export function manifestFaults({ folder, manifest }: Workspace): string[] {
  const source = join(folder, 'src');
  const texts = filesIn(source)
    .filter((file) => /\.[jt]sx?$/.test(file) && !needsNoInstall(relative(source, file)))
    .map((file) => read(file));
  const imported = texts
    .flatMap(specifiersIn)
    .filter((specifier) => !/^[.#]/.test(specifier) && !isBuiltin(specifier))
    .map(packageOf);
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  const available = [manifest.name, ...declared, ...(manifest.sumwright?.inline ?? [])];
  // A package whose data is read by path, or which another loads, is named but not imported.
  const isNamed = (name: string) =>
    texts.some((text) => new RegExp(`['\`]${name}['\`/]`).test(text));

  const faults = [
    ...[...new Set(imported)]
      .filter((name) => !available.includes(name))
      .map((name) => `imports ${name}, but does not declare it`),
    ...declared
      .filter((name) => !isNamed(name))
      .map((name) => `declares ${name}, but does not use it`),
    ...['README.md', 'CHANGELOG.md', 'LICENSE']
      .filter((file) => !existsSync(join(folder, file)))
      .map((file) => `has no ${file}`),
  ];
  if (existsSync(join(folder, 'LICENSE')) && read(folder, 'LICENSE') !== read(root, 'LICENSE')) {
    faults.push("has a LICENSE that is not the repository's");
  }
  return faults;
}
