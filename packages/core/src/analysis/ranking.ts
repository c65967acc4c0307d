import { hashString } from '../models/string-index.js';
import type { Units } from './units.js';

/**
 * The ids of the content units, heaviest first. Ids follow the text, so ties go by a hash of the
 * spelling instead: by id, any cut through a tie would favour the opening of the first document.
 */
export function rankContent({ count, content, label }: Units, weights: ArrayLike<number>) {
  const hashes = new Int32Array(count);
  const ids: number[] = [];
  for (let id = 0; id < count; id++) {
    if (!content[id]) continue;
    ids.push(id);
    hashes[id] = hashString(label(id));
  }
  return new Int32Array(ids.sort((a, b) => weights[b] - weights[a] || hashes[a] - hashes[b]));
}
