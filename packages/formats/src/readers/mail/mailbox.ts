import { countEach } from '../limits.js';

/** RFC 4155: a sender and a time, and then the first header. A line of prose may open with "From" too. */
const SEPARATOR = /(?:^|\n)From \S+ [^\n]{0,200}\d\d:\d\d[^\n]{0,100}\n(?=[\w-]+:)/g;

/** The messages of a mailbox, or the file itself where it is one message. Bytes stay undecoded. */
export function* messagesOf(bytes: Uint8Array, countLine: () => void): Generator<Uint8Array> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  const lineEnd = file.includes('\n') ? '\n' : '\r';
  countEach(lineEnd, file, countLine);
  const text = file.replace(/^(?:\xef\xbb\xbf)?\s*/, '');
  // Old Macs end lines with a carriage return alone.
  const source = lineEnd === '\n' ? text : text.replaceAll('\r', '\n');
  if (!source.startsWith('From ')) return yield Buffer.from(source, 'latin1');
  const unescaped = (part: string) => Buffer.from(part.replace(/^>(>*From )/gm, '$1'), 'latin1');
  let start = source.indexOf('\n') + 1;
  for (const { 0: separator, index } of source.matchAll(SEPARATOR)) {
    if (index > start) yield unescaped(source.slice(start, index));
    start = index + separator.length;
  }
  yield unescaped(source.slice(start));
}
