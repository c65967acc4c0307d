import { DEFAULT_LIMITS, type Limits, messageOf, SumwrightError } from '@sumwright/core/runtime';
import { checkDepth, partCounter } from '../readers/limits.js';

/** A small object takes some 60 bytes, so that this many fit in a few hundred megabytes. */
const MOST_VALUES = 5_000_000;
/** A number in a list, as in an embedding, takes a fraction of that. */
const NUMBER_SHARE = 0.25;

export const valueCounter = (name: string, limits: Limits) =>
  partCounter({ name, limits }, MOST_VALUES, 'JSON values');

const [QUOTE, COMMA, MINUS, ZERO, NINE, BACKSLASH] = [...'",-09\\'].map((c) => c.charCodeAt(0));
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'[]{}'].map((c) => c.charCodeAt(0));
const NUMBER = /[\d.eE+-]+/y;
const INTEGER = /^-?[1-9]\d{15,99}$/;

function closingQuote(text: string, opening: number): number {
  for (let at = opening; (at = text.indexOf('"', at + 1)) >= 0;) {
    let escapes = 0;
    while (text.charCodeAt(at - escapes - 1) === BACKSLASH) escapes++;
    if (escapes % 2 === 0) return at;
  }
  return text.length;
}

/**
 * Holds a text to the limits before any of it is built, since `JSON.parse` cannot be stopped. It
 * gives the text with quotes around each integer that a JavaScript number would round.
 */
function checked(text: string, subject: string, count: (values: number) => void): string {
  const parts: string[] = [];
  let copied = 0;
  let depth = 0;
  /** What the value before the next comma counts for. */
  let weight = 1;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = closingQuote(text, at);
    else if (code === COMMA) count(weight);
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      checkDepth(++depth, subject);
      count(1);
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if (code === MINUS || (code >= ZERO && code <= NINE)) {
      NUMBER.lastIndex = at;
      NUMBER.test(text);
      const end = NUMBER.lastIndex;
      const digits = end - at > 15 ? text.slice(at, end) : '';
      if (INTEGER.test(digits) && !Number.isSafeInteger(Number(digits))) {
        parts.push(text.slice(copied, at), `"${digits}"`);
        copied = end;
        weight = 1;
      }
      at = end - 1;
    }
    // After a comma, a number is one of a list; a key or any other value ends that.
    if (code === COMMA) weight = NUMBER_SHARE;
    else if (code === QUOTE || code > NINE) weight = 1;
  }
  return parts.join('') + text.slice(copied);
}

/**
 * `JSON.parse` within the limits on depth and values. An integer past 2⁵³, such as a tweet's id,
 * becomes a string of its digits. Texts of one file may share a `count`.
 */
export function parseJson(
  text: string,
  subject: string,
  advice: string,
  limits = DEFAULT_LIMITS,
  count = valueCounter(subject, limits),
): unknown {
  const exact = checked(text, subject, count);
  try {
    return JSON.parse(exact);
  } catch (cause) {
    const message = `${subject} is not valid JSON (${messageOf(cause)}). ${advice}`;
    throw new SumwrightError('invalid-input', message, { cause });
  }
}
