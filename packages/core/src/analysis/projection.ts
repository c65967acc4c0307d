import type { Analysis, Vocabulary } from './analysis.js';
import { type Unit, unitsOf } from './units.js';

/** The units that mean the same in two analyses. */
export type TextUnit = Exclude<Unit, 'sentence'>;

function translate(from: Vocabulary, onto: Vocabulary, size = from.text.length): Int32Array {
  const ids = new Int32Array(size).fill(-1);
  from.text.forEach((text, id) => (ids[id] = onto.ids.get(text) ?? -1));
  return ids;
}

/** For each unit of another text (a query, seen text, a reference), its id in the cluster or -1. */
export function project(other: Analysis, cluster: Analysis, unit: TextUnit): Int32Array {
  if (unit === 'word') return translate(other.words, cluster.words);
  const { count, pairs } = unitsOf(other, unit);
  const ids = translate(other.stems, cluster.stems, count);
  const known = unitsOf(cluster, unit).pairs;
  if (!pairs || !known) return ids;
  for (let pair = 0; pair < pairs.size; pair++) {
    const left = ids[pairs.left[pair]];
    const right = ids[pairs.right[pair]];
    const found = left < 0 || right < 0 ? -1 : known.find(left, right);
    if (found >= 0) ids[other.stems.text.length + pair] = cluster.stems.text.length + found;
  }
  return ids;
}

/** How often each unit of the cluster occurs in another text. */
export function countsIn(other: Analysis, cluster: Analysis, unit: TextUnit): Int32Array {
  const counts = new Int32Array(unitsOf(cluster, unit).count);
  const own = unitsOf(other, unit).counts;
  project(other, cluster, unit).forEach((id, source) => {
    if (id >= 0) counts[id] = own[source];
  });
  return counts;
}
