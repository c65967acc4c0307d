import { readFile } from 'node:fs/promises';
import { unreadable } from '../input/unreadable.js';
import { decodeModel, type Model } from './model.js';

export async function readModel(path: string): Promise<Model> {
  const bytes = await readFile(path).catch((cause: unknown) => {
    throw unreadable(path, cause);
  });
  return decodeModel(bytes, path);
}
