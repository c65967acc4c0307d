import { defineReader } from '@sumwright/core';

export const markdown = defineReader({
  name: 'markdown',
  description: 'Markdown: its prose without markup, and the title and date of its front matter.',
  extensions: ['.md', '.markdown'],
  load: () => import('./read-markdown.js'),
  read: async (job) => [await job.loaded.readMarkdown(job)],
});
