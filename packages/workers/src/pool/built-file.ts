import { createRequire } from 'node:module';

/** Threads and processes run the built files, also when this code runs from its source. */
export const builtFile = (name: string): string =>
  createRequire(import.meta.url)
    .resolve('@sumwright/workers/package.json')
    .replace(/package\.json$/, `dist/${name}.js`);
