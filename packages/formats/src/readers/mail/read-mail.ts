import {
  checkLimit,
  type Document,
  messageOf,
  type ReaderJob,
  SumwrightError,
} from '@sumwright/core/runtime';
import PostalMime, { type Email } from 'postal-mime';
import { partCounter } from '../limits.js';
import { tellOfLosses } from '../losses.js';
import { fromHtml } from '../records/markup.js';
import { messagesOf } from './mailbox.js';

/** Mail services carry no larger message. */
const MOST_BYTES = 50_000_000;
const FORWARD = /^(?:fwd?|wg|tr|rv):/i;
/** Quoted lines, and Outlook's copy of the earlier message. The normalizer leaves them out. */
const QUOTED = /^>.*|^From: .*\r?\n(?:Sent|Date): [^]*/gm;
/** Attachments that a notice names; the rest are counted. */
const NAMED = 5;

async function parse(message: Uint8Array, subject: string): Promise<Email> {
  const refuse = (fault: string, cause?: unknown) =>
    new SumwrightError('invalid-input', `${subject} ${fault}`, { cause });
  // An attached message has its own sender, so it is not run into the text.
  const email = await PostalMime.parse(message, { forceRfc822Attachments: true }).catch((cause) =>
    Promise.reject(refuse(`is damaged (${messageOf(cause)}). Save it again.`, cause)),
  );
  if (email.from || email.subject || email.date) return email;
  throw refuse('has no mail headers. If it is plain text, add --reader text.');
}

function documentOf(email: Email, id: string, job: ReaderJob): Document | Promise<Document> {
  const { subject: title, from, text = '', html } = email;
  const speaker = from?.name || from?.address;
  // The header as it is written keeps the sender's zone, and so the sender's day.
  const date = email.headers.find(({ key }) => key === 'date')?.value;
  const document = {
    id,
    text,
    ...(title && { title }),
    ...(date && { date }),
    ...(speaker && { author: speaker, speaker }),
  };
  if (/\S/.test(text) || !html) return document;
  return fromHtml({ ...document, text: html }, job, FORWARD.test(title ?? ''));
}

export async function readMail(job: ReaderJob): Promise<Document[]> {
  const { name, limits } = job;
  const messages: string[] = [];
  for (const message of messagesOf(job)) {
    partCounter(job, MOST_BYTES, 'bytes in one message')(message.length);
    checkLimit(limits, 'documents', messages.push(message), name);
  }
  const documents: Document[] = [];
  const attached: string[] = [];
  let size = 0;
  for (const [index, message] of messages.entries()) {
    const id = messages.length === 1 ? name : `${name}#${index + 1}`;
    const email = await parse(Buffer.from(message, 'latin1'), id);
    const document = await documentOf(email, id, job);
    checkLimit(limits, 'text', (size += document.text.length), name);
    if (document.text.includes('\ufffd')) {
      const fault = `${id} has bytes that are not valid in the encoding that it declares. They are shown as \ufffd.`;
      job.notify?.({ code: 'text-left-out', message: fault });
    }
    if (/\S/.test(document.text)) documents.push(document);
    for (const { filename, mimeType } of email.attachments) {
      if (!/^image\/|signature$/.test(mimeType)) attached.push(filename ?? mimeType);
    }
  }
  if (attached.length > 0) {
    const more = attached.length > NAMED ? ` and ${attached.length - NAMED} more` : '';
    const message = `${name}: attachments are not read (${attached.slice(0, NAMED).join(', ')}${more}). Save them, and give them as files.`;
    job.notify?.({ code: 'text-left-out', message });
  }
  // In a mailbox, what is quoted is there as a message of its own.
  if (documents.length === 1 && !FORWARD.test(documents[0].title ?? '')) {
    const own = documents[0].text.replace(QUOTED, '').length;
    tellOfLosses(job, own, { 'quotations of earlier messages': size - own });
  }
  return documents;
}
