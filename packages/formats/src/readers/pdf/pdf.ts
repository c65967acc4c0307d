import { defineReader } from '@sumwright/core';

export const pdf = defineReader({
  name: 'pdf',
  description: 'The text layer of a PDF, rejoined into paragraphs, without running headers.',
  extensions: ['.pdf'],
  load: () => import('./read-pdf.js'),
  read: async (job) => [await job.loaded.readPdf(job)],
});
