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

/** Not looked up yet; a stem that the table lacks has the place -1. */
const UNKNOWN = -2;

/** The shift of each of the listed n-grams of a cluster; the others get 0. */
export function shiftsOf(table: HabitTable, analysis: Analysis, ids: Int32Array): Float64Array {
  const { count, pairs } = unitsOf(analysis, 'ngram');
  const stems = analysis.stems.text;
  const listed = pairIndexOf(table);
  const places = new Int32Array(stems.length).fill(UNKNOWN);
  const placeOf = (stem: number) =>
    places[stem] === UNKNOWN ? (places[stem] = findString(table.stems, stems[stem])) : places[stem];
  const valueAt = (values: Float32Array, place: number) => (place < 0 ? 0 : values[place]);
  const shifts = new Float64Array(count);
  for (const id of ids) {
    if (id < stems.length || !pairs) {
      shifts[id] = valueAt(table.alone, placeOf(id));
      continue;
    }
    const left = placeOf(pairs.left[id - stems.length]);
    const right = placeOf(pairs.right[id - stems.length]);
    shifts[id] =
      valueAt(table.pairs.shift, left < 0 || right < 0 ? -1 : listed.find(left, right)) +
      valueAt(table.left, left) +
      valueAt(table.right, right);
  }
  return shifts;
}
