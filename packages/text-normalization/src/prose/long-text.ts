import type { Document } from '@sumwright/core';

/** Characters. Finding paragraphs takes some hundred bytes for each line, all held at once. */
const LONGEST_PART = 1_000_000;
/** Where a part may end, best first. */
const BREAKS = ['\n\n', '\n\r\n', '.\n', '.\r\n', '\n'];

/** A document as it is, or a long plain text in parts, each with its offset in the whole. */
export function* partsOf(document: Document): Generator<[part: Document, offset: number]> {
  const { text, blocks, sentences } = document;
  let start = 0;
  while (!blocks && !sentences && text.length - start > LONGEST_PART) {
    const most = text.slice(start, start + LONGEST_PART);
    const mark = BREAKS.find((mark) => most.includes(mark, LONGEST_PART / 2));
    if (!mark) break;
    const length = most.lastIndexOf(mark) + mark.length;
    yield [{ ...document, text: most.slice(0, length) }, start];
    start += length;
  }
  yield [start === 0 ? document : { ...document, text: text.slice(start) }, start];
}
