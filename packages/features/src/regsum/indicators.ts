import type { ColumnValues, Units } from '@sumwright/core';

/** A column that is 1 for the listed units, which ascend. */
export const indicator = (rows: ArrayLike<number>): ColumnValues => ({
  rows,
  values: new Float32Array(rows.length).fill(1),
});

export function contentIds({ count, content }: Units): number[] {
  const ids: number[] = [];
  for (let id = 0; id < count; id++) if (content[id]) ids.push(id);
  return ids;
}
