/**
 * Builds each workspace into few files, because Node pays for every module that it loads.
 * A workspace's entry points are the source files that its `exports` name. Libraries stay
 * outside the bundle unless `sumwright.inline` lists them. Arguments name the folders to build.
 */
import { build } from 'esbuild';
import { join, resolve } from 'node:path';
import { isDeclaration, removeBuilt } from './built-files.js';
import { workspaces } from './workspaces.js';

async function bundle({ folder, manifest }) {
  const entryPoints = Object.values(manifest.exports ?? {})
    .map((conditions) => conditions['@sumwright/source'])
    .filter(Boolean)
    .map((source) => join(folder, source));
  const inline = manifest.sumwright?.inline ?? [];
  const libraries = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  removeBuilt(folder, (file) => !isDeclaration(file));
  await build({
    entryPoints,
    outbase: join(folder, 'src'),
    outdir: join(folder, 'dist'),
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    ...(inline.length > 0
      ? { external: libraries.filter((name) => !inline.includes(name)), minifyWhitespace: true }
      : { packages: 'external' }),
    logLevel: 'warning',
  });
  if (manifest.sumwright?.browser) await bundleForBrowser(folder, manifest.sumwright.browser);
}

/** `files` are in `src/browser`. Everything that they import goes into the bundle. */
function bundleForBrowser(folder, files) {
  return build({
    entryPoints: files.map((file) => join(folder, 'src/browser', file)),
    outdir: join(folder, 'dist/browser'),
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    conditions: ['@sumwright/source'],
    loader: { '.html': 'copy', '.svg': 'copy' },
    logLevel: 'warning',
  });
}

const named = process.argv.slice(2).map((folder) => resolve(folder));
const isWanted = ({ folder }) => named.length === 0 || named.includes(folder);
await Promise.all(workspaces().filter(isWanted).map(bundle));
