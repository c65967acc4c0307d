import {
  type Analysis,
  findString,
  PairIndex,
  type StringIndex,
  unitsOf,
} from '@sumwright/core/runtime';

/** Shifts of the log-odds. People write "was" and the year more, and "today" and "said" less. */
export interface HabitTable {
  readonly stems: StringIndex;
  /** For a stem alone, for every pair that starts with it, and for every pair that ends with it. */
  readonly alone: Float32Array;
  readonly left: Float32Array;
  readonly right: Float32Array;
  /** For particular pairs, by the places of their stems. */
  readonly pairs: {
    readonly left: Int32Array;
    readonly right: Int32Array;
    readonly shift: Float32Array;
  };
}

const indexes = new WeakMap<HabitTable, PairIndex>();

function pairIndexOf(table: HabitTable): PairIndex {
  const known = indexes.get(table);
  if (known) return known;
  const { left, right } = table.pairs;
  const index = new PairIndex(left.length);
  for (let pair = 0; pair < left.length; pair++) index.add(left[pair], right[pair]);
  indexes.set(table, index);
  return index;
}

/** The shift of each of a cluster's n-grams. */
export function shiftsOf(table: HabitTable, analysis: Analysis): Float64Array {
  const { count, pairs } = unitsOf(analysis, 'ngram');
  const listed = pairIndexOf(table);
  const places = analysis.stems.text.map((stem) => findString(table.stems, stem));
  const valueAt = (values: Float32Array, place: number) => (place < 0 ? 0 : values[place]);
  const shifts = new Float64Array(count);
  places.forEach((place, stem) => (shifts[stem] = valueAt(table.alone, place)));
  for (let pair = 0; pairs && pair < pairs.size; pair++) {
    const left = places[pairs.left[pair]];
    const right = places[pairs.right[pair]];
    shifts[places.length + pair] =
      valueAt(table.pairs.shift, left < 0 || right < 0 ? -1 : listed.find(left, right)) +
      valueAt(table.left, left) +
      valueAt(table.right, right);
  }
  return shifts;
}
