import { defineWeighter, type Units, unitsOf, z } from '@sumwright/core';
import { multiply, multiplyTransposed, type SparseRows } from '@sumwright/numerics';

const MAX_ITERATIONS = 200;

/**
 * Continuous LexRank (Erkan and Radev 2004, section 3.3). With unit tf.idf vectors as the rows of
 * X, the cosines are X Xᵀ, so each step of the walk is two sparse products and no pair is visited.
 */
export const lexrank = defineWeighter({
  name: 'lexrank',
  description: 'Centrality of a sentence in the graph of cosine similarities.',
  unit: 'sentence',
  options: {
    jump: z.number().gt(0).max(1).default(0.15).describe('Chance of a jump to any sentence.'),
    tolerance: z
      .number()
      .positive()
      .default(1e-4)
      .describe('Total change at which the walk stops.'),
  },
  weigh({ analysis, units: { count }, options: { jump, tolerance } }) {
    const vectors = unitVectors(unitsOf(analysis, 'stem'));
    const spread = (mass: Float64Array) => multiply(vectors, multiplyTransposed(vectors, mass));
    const degree = spread(new Float64Array(count).fill(1));
    let rank: Float64Array = new Float64Array(count).fill(1 / count);
    for (let step = 0, change = 1; change > tolerance && step < MAX_ITERATIONS; step++) {
      const next = spread(rank.map((mass, at) => (degree[at] > 0 ? mass / degree[at] : 0)));
      change = 0;
      for (let at = 0; at < count; at++) {
        next[at] = jump / count + (1 - jump) * next[at];
        change += Math.abs(next[at] - rank[at]);
      }
      rank = next;
    }
    return rank;
  },
});

/** A row of length 1 for each sentence, over content stems. The idf is over the sentences. */
function unitVectors(stems: Units): SparseRows {
  const rowCount = stems.offsets.length - 1;
  const offsets = new Int32Array(rowCount + 1);
  const columns = new Int32Array(stems.ids.length);
  const values = new Float32Array(stems.ids.length);
  const holders = new Int32Array(stems.count);
  const placeOf = new Int32Array(stems.count).fill(-1);
  let size = 0;
  for (let row = 0; row < rowCount; row++) {
    for (let at = stems.offsets[row]; at < stems.offsets[row + 1]; at++) {
      const stem = stems.ids[at];
      if (!stems.content[stem]) continue;
      if (placeOf[stem] < offsets[row]) {
        columns[(placeOf[stem] = size++)] = stem;
        holders[stem]++;
      }
      values[placeOf[stem]]++;
    }
    offsets[row + 1] = size;
  }
  const idf = new Float64Array(holders).map((held) => Math.log(1 + rowCount / held));
  for (let row = 0; row < rowCount; row++) {
    let squares = 0;
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      squares += (values[at] *= idf[columns[at]]) ** 2;
    }
    for (let at = offsets[row]; at < offsets[row + 1]; at++) values[at] /= Math.sqrt(squares);
  }
  return { rowCount, columnCount: stems.count, offsets, columns, values };
}
