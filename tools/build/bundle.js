/**
 * Builds each workspace into few files, because Node pays for every module that it loads.
 * A workspace's entry points are the source files that its `exports` name. Libraries stay
 * outside the bundle unless `sumwright.inline` lists them.
 */
import { build } from 'esbuild';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { workspaces } from './workspaces.js';

async function bundle({ folder, manifest }) {
  const entryPoints = Object.values(manifest.exports ?? {})
    .map((conditions) => conditions['@sumwright/source'])
    .filter(Boolean)
    .map((source) => join(folder, source));
  const inline = manifest.sumwright?.inline ?? [];
  const libraries = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  await rm(join(folder, 'dist'), { recursive: true, force: true });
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

await Promise.all(workspaces().map(bundle));
