import type { ReaderJob } from '@sumwright/core';
import { checkLines } from '../limits.js';

/** RFC 4155: a sender and a time, and then the first header. A line of prose may open with "From" too. */
const SEPARATOR = /(?:^|\n)From \S+ [^\n]{0,200}\d\d:\d\d[^\n]{0,100}\n(?=[\w-]+:)/g;

/** The messages of a mailbox, or the file itself where it is one message. A character is a byte. */
export function* messagesOf(job: ReaderJob): Generator<string> {
  const { bytes } = job;
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  checkLines(file, job);
  const text = file.replace(/^(?:\xef\xbb\xbf)?\s*/, '');
  // Old Macs end lines with a carriage return alone.
  const source = text.includes('\n') ? text : text.replaceAll('\r', '\n');
  if (!source.startsWith('From ')) return yield source;
  const unescaped = (part: string) => part.replace(/^>(>*From )/gm, '$1');
  let start = source.indexOf('\n') + 1;
  for (const { 0: separator, index } of source.matchAll(SEPARATOR)) {
    if (index > start) yield unescaped(source.slice(start, index));
    start = index + separator.length;
  }
  yield unescaped(source.slice(start));
}
