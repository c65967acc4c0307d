import type { Passages } from '../matching/passages.js';
import { type Columns, columnOf } from './columns.js';

/** Trees score one sentence at a time, so they are told how it compares with its rivals. */
// prettier-ignore
const AMONG_ALL = [
  'rough', 'cover', 'cover-dense', 'cover-unheaded', 'headed', 'headed-all', 'window', 'proximity',
  'content-pairs', 'bm25', 'passage', 'heading', 'heading-asked', 'cosine', 'passage-topical',
  'heading-topical', 'stretched', 'stretched-window',
];
const IN_PASSAGE = ['cover', 'cover-unheaded', 'cover-own', 'cosine', 'wanted', 'pairs'];

/** Each value less the best of the other groups', so that a clear winner stands above zero. */
function leads(values: Float32Array, groups: Int32Array): Float32Array {
  let best = 0;
  for (let row = 1; row < values.length; row++) if (values[row] > values[best]) best = row;
  let second = -Infinity;
  for (let row = 0; row < values.length; row++) {
    if (groups[row] !== groups[best] && values[row] > second) second = values[row];
  }
  if (second === -Infinity) second = values[best];
  return columnOf(
    groups,
    (group, row) => values[row] - (group === groups[best] ? second : values[best]),
  );
}

/** Each value less the greatest in its group. A group's id is one of its rows. */
export function gaps(values: Float32Array, groups: Int32Array): Float32Array {
  const best = columnOf(groups, (_, row) => values[row]);
  for (let row = 0; row < values.length; row++) {
    best[groups[row]] = Math.max(best[groups[row]], values[row]);
  }
  return columnOf(groups, (group, row) => values[row] - best[group]);
}

/** For each row, the first row of the same passage. */
export function passageGroups(rows: Int32Array, passages: Passages): Int32Array {
  const own = rows.map((sentence) => passages.of[sentence]);
  return own.map((passage) => own.indexOf(passage));
}

export function relativeCues(columns: Columns, rows: Int32Array, passages: Passages): Columns {
  const groups = passageGroups(rows, passages);
  const relative: Columns = {};
  for (const name of AMONG_ALL) {
    if (name in columns) relative[`${name}-lead`] = leads(columns[name], groups);
  }
  for (const name of IN_PASSAGE) {
    if (name in columns) relative[`${name}-gap`] = gaps(columns[name], groups);
  }
  return relative;
}
