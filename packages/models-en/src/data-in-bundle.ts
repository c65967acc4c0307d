/** `#data` for bundlers, which follow an `import()` and nothing else alike. */
import { bytesOfBase64, unknownName } from '@sumwright/core/runtime';
import modules from '#data-modules';

export { noDataPath as dataPath } from './no-data-path.js';

export async function readShipped(name: string): Promise<Uint8Array> {
  if (!Object.hasOwn(modules, name)) throw unknownName('shipped file', name, Object.keys(modules));
  const deflated = new Blob([bytesOfBase64((await modules[name]()).default)]);
  const inflated = deflated.stream().pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}
