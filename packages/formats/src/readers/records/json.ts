import { checkLimit, defineReader } from '@sumwright/core/runtime';
import type { FileJob } from '../../input/read-bytes.js';
import { fieldsOf, recordsOf, withReplies } from './json-records.js';
import { clusterIn, isCluster, isObject, isSummary, jsonValuesOf } from './json-values.js';
import { documentsOfRows } from './rows.js';

export const json = defineReader({
  name: 'json',
  description: 'JSON and JSON Lines: a document for each record, or the documents of one cluster.',
  extensions: ['.json', '.jsonl', '.ndjson'],
  read(job: FileJob) {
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
    const rows = records.flatMap(({ value, line }) =>
      withReplies(value).map((record) => ({
        fields: fieldsOf(record),
        line,
        metadata: isObject(record) ? record['metadata'] : undefined,
      })),
    );
    const names = new Set<string>();
    for (const { fields } of rows) for (const name of fields.keys()) names.add(name);
    return documentsOfRows(rows, [...names], job);
  },
});
