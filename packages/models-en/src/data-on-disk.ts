/** `#data` under plain Node. Bundlers get data-in-bundle.ts. */
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { unreadable } from '@sumwright/core/runtime';
import { noDataPath } from './no-data-path.js';

// Sources and bundles are both one folder below the package.
const pathOf = (file: string) => fileURLToPath(new URL(`../${file}`, import.meta.url));

/** Only a checkout has the files themselves, and there a refitted one counts at once. */
const isCheckout = () => existsSync(pathOf('data'));

/** Where a shipped file lies in a checkout, for the tools that fit it. */
export const dataPath = (name: string): string =>
  isCheckout() ? pathOf(`data/${name}`) : noDataPath(name);

/** Cutting the one string out of the module takes half the time of importing it. */
function bytesOfModule(path: string): Uint8Array {
  const module = readFileSync(path);
  const base64 = module.toString('latin1', module.indexOf('"') + 1, module.lastIndexOf('"'));
  const { inflateSync } = process.getBuiltinModule('node:zlib');
  return inflateSync(Buffer.from(base64, 'base64'), { chunkSize: 4 * base64.length });
}

export async function readShipped(name: string): Promise<Uint8Array> {
  const [path, read] = isCheckout()
    ? [dataPath(name), readFileSync]
    : [pathOf(`dist/data/${name}.js`), bytesOfModule];
  try {
    return read(path);
  } catch (cause) {
    throw unreadable(path, cause);
  }
}
