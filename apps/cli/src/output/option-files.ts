/** Finds the files that a command reads because of its options. */
import { fileURLToPath } from 'node:url';
import { listInputs } from '@sumwright/formats';
import { filesOf } from '@sumwright/summarizer';
import { setupOf, summarizerOf } from '../arguments.js';
import type { SharedOptions } from '../options.js';
import type { Reads } from './overwrite.js';

/** For a command that reads these files, and those that its options bring in. */
export const readsOf = (paths: readonly string[], options: SharedOptions): Reads => ({
  needed: async () => [...paths, ...(await optionFilesOf(options))],
});

/** Recipes and those that they extend, plugins, the model, lexicons and seen text. */
export async function optionFilesOf(options: SharedOptions): Promise<string[]> {
  const { seen } = options;
  const named = await filesOf(setupOf(options));
  return [
    named,
    named.length > 0 ? await loadedModules() : [],
    seen ? await listInputs((await summarizerOf(options)).runtime, seen) : [],
  ].flat();
}

/** A plugin may import further files, and only the debugger lists them. */
async function loadedModules(): Promise<string[]> {
  const session = new (await import('node:inspector/promises')).Session();
  const urls: string[] = [];
  session.connect();
  session.on('Debugger.scriptParsed', ({ params }) => urls.push(params.url));
  await session.post('Debugger.enable');
  session.disconnect();
  return urls.filter((url) => url.startsWith('file:')).map((url) => fileURLToPath(url));
}
