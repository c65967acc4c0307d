/**
 * Builds each workspace into few files, because Node pays for every module that it loads.
 * A workspace's entry points are the source files that its `exports` and `imports` name. Libraries
 * stay outside the bundle unless `sumwright.inline` lists them. Arguments name the folders to build.
 */
import { join, resolve, sep } from 'node:path';
import { build } from 'esbuild';
import { isDeclaration, removeBuilt } from './built-files.js';
import { embed } from './embed.js';
import { writeLicences } from './licences.js';
import { run } from './npm.js';
import { neededBy, sourcesOf, type Workspace, workspaces } from './workspaces.js';

const library = new Set(neededBy('@sumwright/summarizer').map(({ folder }) => folder));

async function bundle({ folder, manifest }: Workspace): Promise<void> {
  const { inline = [], minify, define, embed: data, after, browser } = manifest.sumwright ?? {};
  const sources = [manifest.exports, manifest.imports].flatMap(sourcesOf);
  if (after) sources.push(`src/${after}.ts`);
  const libraries = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  const embedded = join(folder, 'dist/data');
  removeBuilt(folder, (file) => !isDeclaration(file) && !file.startsWith(embedded + sep));
  const { metafile } = await build({
    entryPoints: [...new Set(sources)]
      .filter((source) => !isDeclaration(source))
      .map((source) => join(folder, source)),
    outbase: join(folder, 'src'),
    outdir: join(folder, 'dist'),
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // The user's platform chooses among the conditions of `imports`.
    external: [...Object.keys(manifest.imports ?? {}), ...libraries].filter(
      (name) => !inline.includes(name),
    ),
    packages: inline.length > 0 ? 'bundle' : 'external',
    minifyWhitespace: minify,
    // Node prints the line that an uncaught error came from.
    lineLimit: minify ? 200 : 0,
    define,
    inject: library.has(folder) ? [join(import.meta.dirname, 'math/inject.ts')] : [],
    // graphology asks for `events`, and means npm's package in a browser.
    alias: inline.includes('graphology') ? { events: 'events/' } : {},
    metafile: true,
    logLevel: 'warning',
  });
  const page = browser && (await bundleForBrowser(folder, browser));
  writeLicences(folder, Object.keys({ ...metafile?.inputs, ...page?.metafile.inputs }));
  if (data) embed(manifest.name, join(folder, data), embedded);
}

/** Everything that a page's files import goes into its bundle. */
function bundleForBrowser(folder: string, files: readonly string[]) {
  return build({
    entryPoints: files.map((file) => join(folder, 'src/browser', file)),
    outdir: join(folder, 'dist/browser'),
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    conditions: ['@sumwright/source'],
    loader: { '.html': 'copy', '.svg': 'copy' },
    metafile: true,
    logLevel: 'warning',
  });
}

const named = process.argv.slice(2).map((folder) => resolve(folder));
const isWanted = ({ folder }: Workspace) => named.length === 0 || named.includes(folder);
const wanted = workspaces().filter(isWanted);
await Promise.all(wanted.map(bundle));
for (const { folder, manifest } of wanted) {
  const after = manifest.sumwright?.after;
  if (after) run(folder, process.execPath, `dist/${after}.js`);
}
