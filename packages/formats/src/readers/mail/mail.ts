import { defineReader } from '@sumwright/core';

export const mail = defineReader({
  name: 'mail',
  description: 'Saved mail and mailboxes: a document for each message, spoken by its sender.',
  extensions: ['.eml', '.mbox'],
  load: () => import('./read-mail.js'),
  read: (job) => job.loaded.readMail(job),
});
