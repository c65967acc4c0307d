import { defineReader } from '@sumwright/core';

export const html = defineReader({
  name: 'html',
  description: 'A saved web page: the article only, with its title and date.',
  extensions: ['.html', '.htm', '.xhtml'],
  load: () => import('./read-html.js'),
  read: (job) => [job.loaded.readHtml(job)],
});
