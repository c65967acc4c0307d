import type { Analysis } from '@sumwright/core';

/** Each column from 0 for the cluster's least value to 1 for its greatest. */
function normalized(values: ArrayLike<number>): Float32Array {
  const result = new Float32Array(values);
  let [least, greatest] = [Infinity, -Infinity];
  for (let at = 0; at < result.length; at++) {
    least = Math.min(least, result[at]);
    greatest = Math.max(greatest, result[at]);
  }
  const spread = greatest - least || 1;
  for (let at = 0; at < result.length; at++) result[at] = (result[at] - least) / spread;
  return result;
}

/**
 * Normalizes columns within the cluster and, with `neighbours`, repeats them for the previous and
 * the next sentence. A neighbour beyond the document's edge has 0.
 */
export function rankingColumns(
  { sentences: { count, document } }: Analysis,
  columns: Readonly<Record<string, ArrayLike<number>>>,
  neighbours: boolean,
): Map<string, Float32Array> {
  const result = new Map<string, Float32Array>();
  for (const [name, raw] of Object.entries(columns)) {
    const values = normalized(raw);
    result.set(name, values);
    if (!neighbours) continue;
    const [previous, next] = [new Float32Array(count), new Float32Array(count)];
    for (let sentence = 1; sentence < count; sentence++) {
      if (document[sentence - 1] !== document[sentence]) continue;
      previous[sentence] = values[sentence - 1];
      next[sentence - 1] = values[sentence];
    }
    result.set(`previous-${name}`, previous).set(`next-${name}`, next);
  }
  return result;
}
