import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A path in `exports` or `imports`, or a path for each condition. */
export type Target = string | { readonly [condition: string]: Target };

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly license?: string;
  readonly workspaces?: readonly string[];
  readonly files?: readonly string[];
  readonly exports?: Readonly<Record<string, Target>>;
  readonly imports?: Readonly<Record<string, Target>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
  readonly nx?: { readonly tags: readonly string[] };
  readonly sumwright?: {
    /** Libraries that go into the bundles. */
    readonly inline?: readonly string[];
    /** Whether to drop white space, and with it any comment that is meant for a user's bundler. */
    readonly minify?: boolean;
    /** Expressions that the bundles have in place of others. */
    readonly define?: Record<string, string>;
    /** A folder whose files become modules. */
    readonly embed?: string;
    /** A script in `src`, without its extension, that runs once all is built. */
    readonly after?: string;
    /** A page's files, in `src/browser`. */
    readonly browser?: readonly string[];
  };
}

export interface Workspace {
  readonly folder: string;
  readonly manifest: Manifest;
}

// Sources and shared bundles are both one folder below this package.
export const root = join(import.meta.dirname, '../../..');

export const manifestOf = (folder: string) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;

/** Every npm workspace of the repository. */
export function workspaces(): Workspace[] {
  return (manifestOf(root).workspaces ?? [])
    .map((pattern) => join(root, dirname(pattern)))
    .filter((parent) => existsSync(parent))
    .flatMap((parent) => readdirSync(parent).map((name) => join(parent, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => ({ folder, manifest: manifestOf(folder) }));
}

export const published = () => workspaces().filter(({ manifest }) => !manifest.private);

/** The published packages that installing these brings, themselves included. */
export function neededBy(...names: string[]): Workspace[] {
  const all = new Map(published().map((workspace) => [workspace.manifest.name, workspace]));
  const wanted = new Set(names);
  for (const name of wanted) {
    for (const other of Object.keys(all.get(name)?.manifest.dependencies ?? {})) wanted.add(other);
  }
  return [...wanted].flatMap((name) => all.get(name) ?? []);
}

/** The source files that a target names, under any conditions. */
export function sourcesOf(target: Target = {}): string[] {
  if (typeof target === 'string') return [];
  return Object.entries(target).flatMap(([condition, inner]) =>
    condition === '@sumwright/source' && typeof inner === 'string' ? inner : sourcesOf(inner),
  );
}

/** The entries of `exports` that are published with types, by their path below the package. */
export const typedEntries = ({ exports = {} }: Manifest) =>
  Object.entries(exports).filter(([, target]) => typeof target !== 'string' && 'types' in target);

/** Where `npm run pack` leaves a package. */
export const PACKS = join(root, 'dist/packs');
export const tarballOf = ({ manifest: { name, version } }: Workspace) =>
  join(PACKS, `${name.slice(1).replace('/', '-')}-${version}.tgz`);
