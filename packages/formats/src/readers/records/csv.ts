import { defineReader } from '@sumwright/core';

export const csv = defineReader({
  name: 'csv',
  description: 'A table with a header row: a document for each row.',
  extensions: ['.csv', '.tsv'],
  load: () => import('./read-csv.js'),
  read: (job) => job.loaded.readCsv(job),
});
