import { checkLimit, defineReader } from '@sumwright/core';
import { clusterIn, isCluster, isObject, isSummary, jsonValuesOf } from './json-values.js';
import { documentsOfRows, hasTextName } from './rows.js';

/** Objects nested deeper than this are not searched for text. */
const DEEPEST = 6;

function fieldsOf(record: unknown, prefix = '', fields = new Map<string, unknown>(), depth = 0) {
  if (!isObject(record)) return fields.set('text', record);
  for (const [key, value] of Object.entries(record)) {
    if (isObject(value) && depth < DEEPEST) fieldsOf(value, `${prefix}${key}.`, fields, depth + 1);
    else fields.set(prefix + key, value);
  }
  return fields;
}

/** A list, the list in an envelope such as `{"status": "ok", "articles": [...]}`, or one record. */
function recordsOf(value: unknown, field: string | undefined): readonly unknown[] {
  if (Array.isArray(value)) return value;
  const fields = [...fieldsOf(value)];
  const isText = (name: string) => (field === undefined ? hasTextName(name) : name === field);
  if (fields.some(([name, held]) => isText(name) && typeof held === 'string')) return [value];
  const lists = fields
    .map(([, held]) => held)
    .filter((held): held is unknown[] => Array.isArray(held) && held.some(isObject));
  const withText = lists.filter((list) => [...fieldsOf(list[0]).keys()].some(isText));
  const candidates = withText.length > 0 ? withText : lists;
  return candidates.length === 1 ? candidates[0] : [value];
}

export const json = defineReader({
  name: 'json',
  description: 'JSON and JSON Lines: a document for each record, or the documents of one cluster.',
  extensions: ['.json', '.jsonl', '.ndjson'],
  read(job) {
    const values = jsonValuesOf(job);
    if (values.length > 0 && values.every(({ value }) => isCluster(value))) {
      const { documents } = clusterIn(values, job);
      return documents.map((document) => ({ ...document, id: `${job.name}#${document.id}` }));
    }
    const records =
      values.length === 1 && !isSummary(values[0].value)
        ? recordsOf(values[0].value, job.field).map((value) => ({ value, line: undefined }))
        : values;
    checkLimit(job.limits, 'documents', records.length, job.name);
    const rows = records.map(({ value, line }) => ({ fields: fieldsOf(value), line }));
    return documentsOfRows(rows, job);
  },
});
