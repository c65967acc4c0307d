import { type Columns, unknownName, z } from '@sumwright/core/runtime';

/** Each column costs time, so a recipe lists those that pay. */
export const columnOptions = {
  columns: z.array(z.string()).optional().describe('The columns to work out; all when absent.'),
};

/** How to work out each column. A number stands for the same value in every row. */
export type Formulas = Readonly<Record<string, () => Float32Array | number>>;

export function columnsOf(
  { rows }: { readonly rows: Int32Array },
  options: { readonly columns?: readonly string[] },
  formulas: Formulas,
): Columns {
  const names = Object.keys(formulas);
  return new Map(
    (options.columns ?? names).map((name) => {
      if (!names.includes(name)) throw unknownName('column', name, names);
      const found = formulas[name]();
      const values = typeof found === 'number' ? new Float32Array(rows.length).fill(found) : found;
      return [name, { rows, values }];
    }),
  );
}

/** For what several columns share, and none may need. */
export function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** A value for each of `count` places. */
export function tabulate(count: number, valueAt: (place: number) => number): Float32Array {
  const values = new Float32Array(count);
  for (let place = 0; place < count; place++) values[place] = valueAt(place);
  return values;
}
