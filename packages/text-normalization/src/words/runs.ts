import type { Span } from '@sumwright/core';

const SPACE = /\s/;

const isSpace = (code: number) =>
  code < 0xa0 ? code === 32 || (code >= 9 && code <= 13) : SPACE.test(String.fromCharCode(code));

/** Visits each run of characters between white space. */
export function forEachRun(
  text: string,
  [from, to]: Span,
  visit: (run: string, start: number) => void,
): void {
  let start = from;
  for (let at = from; at <= to; at++) {
    if (at < to && !isSpace(text.charCodeAt(at))) continue;
    if (at > start) visit(text.slice(start, at), start);
    start = at + 1;
  }
}
