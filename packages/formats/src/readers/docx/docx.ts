import { defineReader } from '@sumwright/core';

export const docx = defineReader({
  name: 'docx',
  description: 'A Word document, with its tracked changes accepted.',
  extensions: ['.docx'],
  load: () => import('./read-docx.js'),
  read: async (job) => [await job.loaded.readDocx(job)],
});
