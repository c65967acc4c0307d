import type { Span } from '@sumwright/core';
import type { Conventions } from './conventions.js';
import { itemAt } from './inline-lists.js';
import { endsSentence, SURE_STOPS } from './sentence-end.js';

export const STOPS = `.!?…${SURE_STOPS}`;
export const CLOSERS = `"'”’»›)\\]」』）】》`;

/** Stops, then what still belongs to their sentence: closing marks and footnote numbers. */
const ENDING = new RegExp(
  `([${STOPS}]+(?:\\s[.…]{1,4}(?![\\p{L}\\p{N}])){0,8})` +
    `((?:[${CLOSERS}]|[“‘«](?=\\s|$)|\\s[»”](?![\\p{L}\\p{N}])|\\s(?:''|")(?=\\s|$)|\\[\\d{1,3}\\]){0,8});?`,
  'gu',
);
const LOWER_CASE = /^\p{Ll}/u;
/** Characters on each side of a stop that the decision may read. */
const CONTEXT = 64;

/** The sentences of one paragraph, without the white space around them. */
export function sentencesIn(text: string, [from, to]: Span, conventions: Conventions): Span[] {
  const paragraph = text.slice(from, to).trimEnd();
  const sentences: Span[] = [];
  let nextItem = -1;
  for (let start = skipSpace(paragraph, 0); start < paragraph.length;) {
    const item = itemAt(paragraph, start, start === nextItem, conventions);
    if (item) nextItem = item.next;
    const rest = nextItem > start ? paragraph.slice(0, nextItem).trimEnd() : paragraph;
    const end = endOfSentence(rest, item?.words ?? start, conventions);
    sentences.push([from + start, from + end]);
    start = skipSpace(paragraph, end);
  }
  return sentences;
}

function endOfSentence(text: string, start: number, conventions: Conventions): number {
  ENDING.lastIndex = start;
  for (let match; (match = ENDING.exec(text)) && ENDING.lastIndex < text.length;) {
    const end = ENDING.lastIndex;
    const before = text.slice(Math.max(start, match.index - CONTEXT), match.index);
    // A list that a colon announces starts at its first number.
    if (before.endsWith(': 1') && itemAt(text, match.index - 1, false, conventions)) {
      return match.index - 2;
    }
    const stop = {
      marks: match[1],
      closers: match[2],
      before,
      after: text.slice(end, end + CONTEXT),
      startedInLowerCase: LOWER_CASE.test(text[start]),
    };
    if (endsSentence(stop, conventions)) return opensQuotation(text, end - 1) ? end - 1 : end;
  }
  return text.length;
}

/** In `he said."We stay`, only the quotation mark before it tells which sentence a mark is of. */
function opensQuotation(text: string, at: number): boolean {
  if (text[at] !== '"' || !/[A-Z]/.test(text[at + 1])) return false;
  const previous = text.lastIndexOf('"', at - 1);
  return previous < 0 || !/[\p{L}\p{N}]/u.test(text[previous + 1]);
}

const SPACE = /\s*/y;

export function skipSpace(text: string, at: number): number {
  SPACE.lastIndex = at;
  return SPACE.test(text) ? SPACE.lastIndex : at;
}

const FINISHED = new RegExp(`[${STOPS}][${CLOSERS}“«;\\s]*(?:\\[\\d+\\])*$`);

/** Whether a text closes with a full stop or its like. */
export const isFinished = (text: string): boolean => FINISHED.test(text.slice(-12));
