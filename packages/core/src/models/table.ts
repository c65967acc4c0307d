/** One named number for each row. With `rows` (ascending) it is sparse: other rows hold 0. */
export interface Column {
  readonly name: string;
  readonly values: Float32Array;
  readonly rows?: Int32Array;
}

export interface Table {
  readonly rowCount: number;
  readonly columns: readonly Column[];
}

/** A column as a feature writes it: a value for every unit, or for the listed ones. */
export type ColumnValues =
  ArrayLike<number> | { readonly rows: ArrayLike<number>; readonly values: ArrayLike<number> };

/** Use a Map when the names come from the text: `constructor` is a word. */
export type Columns = Readonly<Record<string, ColumnValues>> | ReadonlyMap<string, ColumnValues>;

/** What a cluster gives a learner: a row for each unit to learn from. */
export interface Examples {
  readonly table: Table;
  readonly targets: Float64Array;
}

export interface TrainingSet extends Examples {
  /** How much each row counts; 1 when absent. */
  readonly weights?: Float64Array;
  /** The cluster that each row came from. A cluster's rows are adjacent. */
  readonly groups: Int32Array;
}

export function denseValues({ values, rows }: Column, rowCount: number): Float32Array {
  if (!rows) return values;
  const dense = new Float32Array(rowCount);
  for (let at = 0; at < rows.length; at++) dense[rows[at]] = values[at];
  return dense;
}

/** A table of only the given rows (ascending), numbered anew. */
export function takeRows({ rowCount, columns }: Table, kept: Int32Array): Table {
  if (kept.length === rowCount) return { rowCount, columns };
  const placeOf = new Int32Array(rowCount).fill(-1);
  for (let at = 0; at < kept.length; at++) placeOf[kept[at]] = at;
  const take = ({ name, values, rows }: Column): Column => {
    if (rows === kept) return { name, values };
    if (rows) {
      const places = new Int32Array(rows.length);
      let isWhole = true;
      for (let at = 0; at < rows.length; at++)
        if ((places[at] = placeOf[rows[at]]) < 0) isWhole = false;
      if (isWhole) return { name, values, rows: places };
      return {
        name,
        values: values.filter((_, at) => places[at] >= 0),
        rows: places.filter((place) => place >= 0),
      };
    }
    const taken = new Float32Array(kept.length);
    for (let at = 0; at < kept.length; at++) taken[at] = values[kept[at]];
    return { name, values: taken };
  };
  return { rowCount: kept.length, columns: columns.map(take) };
}

const NO_VALUES = new Float32Array(0);
const NO_ROWS = new Int32Array(0);

/** The columns that a model was fitted on, in its order. Those that the table lacks are empty. */
export function alignColumns({ rowCount, columns }: Table, names: readonly string[]): Table {
  const byName = new Map(columns.map((column) => [column.name, column]));
  return {
    rowCount,
    columns: names.map((name) => byName.get(name) ?? { name, values: NO_VALUES, rows: NO_ROWS }),
  };
}

/** The feature that a column is named after; empty for a trainable component's own column. */
export const partOf = (column: string): string => column.slice(0, Math.max(column.indexOf('/'), 0));
