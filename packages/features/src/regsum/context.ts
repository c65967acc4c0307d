import {
  type Column,
  type ColumnValues,
  defineFeature,
  need,
  PairIndex,
  refSchema,
  SumwrightError,
  type Units,
  z,
} from '@sumwright/core/runtime';

/** Hong and Nenkova 2014, section 7.6. */
export const context = defineFeature({
  name: 'context',
  description: 'The mean of other features over the words just before a word, and just after it.',
  unit: 'word',
  options: {
    features: z.array(refSchema).default(['frequency', 'locations']).describe('Features of words.'),
    stopWords: z
      .boolean()
      .default(true)
      .describe('Whether a stop word is a neighbour, or the nearest content word is.'),
  },
  needs: ({ features }) => ({
    features: features.map((feature) => need.feature(feature)),
    rows: need.annotator<Int32Array>('content-units'),
  }),
  extract({ units, options, needs: { features, rows } }) {
    const stray = features.find(({ unit }) => unit !== 'word');
    if (stray) {
      const message = `Feature "context" builds on features of words, but was given one of ${stray.unit}s.`;
      throw new SumwrightError('invalid-recipe', message);
    }
    const { left, right, counts } = adjacentPairs(units, options.stopWords);
    const rowOf = new Int32Array(units.count).fill(-1);
    rows.forEach((word, row) => (rowOf[word] = row));
    const sides = {
      before: averager(rowOf, left, right, counts),
      after: averager(rowOf, right, left, counts),
    };
    const sources = features.flatMap((feature) => feature.columns);
    const all = new Float32Array(2 * sources.length * rows.length);
    const columns = new Map<string, ColumnValues>();
    let end = 0;
    for (const [side, average] of Object.entries(sides)) {
      for (const source of sources) {
        const values = all.subarray(end, (end += rows.length));
        average(source, values);
        columns.set(`${side}/${source.name}`, { rows, values });
      }
    }
    return columns;
  },
});

/** Each distinct pair of neighbours in a sentence, and how often it occurs. */
function adjacentPairs({ offsets, ids, content }: Units, stopWords: boolean) {
  const pairs = new PairIndex(ids.length);
  const counts = new Int32Array(ids.length);
  for (let sentence = 0; sentence + 1 < offsets.length; sentence++) {
    for (let at = offsets[sentence], previous = -1; at < offsets[sentence + 1]; at++) {
      if (!stopWords && !content[ids[at]]) continue;
      if (previous >= 0) counts[pairs.add(previous, ids[at])]++;
      previous = ids[at];
    }
  }
  return { left: pairs.left, right: pairs.right, counts: counts.subarray(0, pairs.size) };
}

/** Groups the pairs by neighbour, so that a sparse column costs only the pairs of its own rows. */
function averager(
  rowOf: Int32Array,
  neighbours: Int32Array,
  words: Int32Array,
  counts: Int32Array,
) {
  const count = rowOf.length;
  const totals = new Int32Array(count);
  const starts = new Int32Array(count + 1);
  for (let pair = 0; pair < counts.length; pair++) {
    totals[words[pair]] += counts[pair];
    if (rowOf[words[pair]] >= 0) starts[neighbours[pair]]++;
  }
  for (let word = 0; word < count; word++) starts[word + 1] += starts[word];
  const receivers = new Int32Array(starts[count]);
  const shares = new Float64Array(starts[count]);
  for (let pair = 0; pair < counts.length; pair++) {
    if (rowOf[words[pair]] < 0) continue;
    const slot = --starts[neighbours[pair]];
    receivers[slot] = rowOf[words[pair]];
    shares[slot] = counts[pair] / totals[words[pair]];
  }

  return ({ rows, values }: Column, means: Float32Array): void => {
    for (let at = 0; at < values.length; at++) {
      const neighbour = rows ? rows[at] : at;
      const value = values[at];
      for (let slot = starts[neighbour], end = starts[neighbour + 1]; slot < end; slot++) {
        means[receivers[slot]] += shares[slot] * value;
      }
    }
  };
}
