import { readUserFile } from '../platform/files.js';
import { decodeModel, type Model } from './model.js';

export async function readModel(path: string): Promise<Model> {
  const remedy = 'Fetch the file, and pass the model that decodeModel makes of its bytes.';
  return decodeModel(await readUserFile(path, remedy), path);
}
