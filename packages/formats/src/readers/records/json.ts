import { checkLimit, defineReader } from '@sumwright/core/runtime';
import { fieldsOf, recordsOf } from './json-records.js';
import { clusterIn, isCluster, isSummary, jsonValuesOf } from './json-values.js';
import { documentsOfRows } from './rows.js';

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
