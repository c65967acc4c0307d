/** Finds the records in the shapes that programs export JSON in. */
import { hasTextName } from './field-names.js';
import { isObject } from './json-values.js';

/** Objects nested deeper than this are not searched for text. */
const DEEPEST = 6;

export function fieldsOf(
  record: unknown,
  prefix = '',
  fields = new Map<string, unknown>(),
  depth = 0,
) {
  if (!isObject(record)) return fields.set('text', record);
  for (const [key, value] of Object.entries(record)) {
    if (isObject(value) && depth < DEEPEST) fieldsOf(value, `${prefix}${key}.`, fields, depth + 1);
    else fields.set(prefix + key, value);
  }
  return fields;
}

type Table = readonly (readonly [key: string, cells: Record<string, unknown>])[];

/** Records under their ids, `{"a": {"text": ...}}`, or columns as pandas writes them, `{"text": {"0": ...}}`. */
function keyedRecords(
  value: unknown,
  isText: (name: string) => boolean,
  depth = 0,
): unknown[] | undefined {
  if (!isObject(value) || depth > DEEPEST) return undefined;
  const table: Table = Object.entries(value).flatMap(([key, held]) =>
    isObject(held) ? [[key, held] as const] : [],
  );
  if (table.length > 0 && table.length === Object.keys(value).length) {
    const keys = Object.keys(table[0][1]);
    const isRegular = table.every(
      ([, cells]) => keys.length > 0 && keys.every((key) => key in cells),
    );
    const isByColumn =
      table.some(([name]) => isText(name)) || keys.every((key) => /^\d+$/.test(key));
    if (isRegular && isByColumn && !keys.some(isText) && !isObject(table[0][1][keys[0]])) {
      return keys.map((id) =>
        Object.fromEntries([['id', id], ...table.map(([name, cells]) => [name, cells[id]])]),
      );
    }
    const isNumbered = table.every(([id]) => /\d/.test(id));
    if (
      table.length > 1 &&
      ((isRegular && isNumbered) || table.every(([, cells]) => Object.keys(cells).some(isText)))
    ) {
      return table.map(([id, cells]) => ({ id, ...cells }));
    }
  }
  const nested = table
    .map(([, held]) => keyedRecords(held, isText, depth + 1))
    .filter((found) => found !== undefined);
  return nested.length === 1 ? nested[0] : undefined;
}

/** A list, the list in an envelope such as `{"status": "ok", "articles": [...]}`, or one record. */
export function recordsOf(value: unknown, field: string | undefined): readonly unknown[] {
  if (Array.isArray(value)) return value;
  const fields = [...fieldsOf(value)];
  const isText = (name: string) => (field === undefined ? hasTextName(name) : name === field);
  const texts = fields.filter(([name, held]) => isText(name) && typeof held === 'string');
  if (texts.length === 1 || texts.some(([name]) => !name.includes('.'))) return [value];
  const lists = fields
    .map(([, held]) => held)
    .filter((held): held is unknown[] => Array.isArray(held) && held.some(isObject));
  const withText = lists.filter((list) => [...fieldsOf(list[0]).keys()].some(isText));
  const candidates = withText.length > 0 ? withText : lists;
  if (candidates.length === 1 && texts.length === 0) return candidates[0];
  const keyed = keyedRecords(value, isText) ?? [];
  // One record may hold a table of figures beside its text.
  const longest = fields.reduce(
    (best, [, held]) => (typeof held === 'string' && held.length > best.length ? held : best),
    '',
  );
  const holdsText = keyed.some((record) => [...fieldsOf(record).values()].includes(longest));
  return keyed.length > 1 && holdsText ? keyed : [value];
}

const REPLIES = ['comments', 'replies', 'answers', 'reviews', 'children'];

/** A post, and after it the replies that it holds, as `gh issue view --json body,comments` has them. */
export function withReplies(record: unknown): unknown[] {
  if (!isObject(record)) return [record];
  const text = Object.keys(record).find(hasTextName);
  if (text === undefined) return [record];
  const replies = REPLIES.flatMap((key) => (Array.isArray(record[key]) ? record[key] : []));
  return [
    record,
    ...replies.filter((reply) => isObject(reply) && text in reply).flatMap(withReplies),
  ];
}
