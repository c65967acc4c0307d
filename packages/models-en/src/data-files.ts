import { decodePack } from '@sumwright/core/runtime';
import { readShipped } from '#data';

export { dataPath, readShipped } from '#data';

/** The caller knows the content from the file's name. */
export async function readPack<Content>(name: string): Promise<Content> {
  return decodePack(await readShipped(name), name) as Content;
}
