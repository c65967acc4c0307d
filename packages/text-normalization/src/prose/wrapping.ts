import type { Conventions } from './conventions.js';
import { datelineLength } from './datelines.js';
import { isTitleCase } from './headings.js';
import { isFinished } from './sentences.js';

/** Characters. No editor wraps this wide, so each such line is a paragraph. */
const WIDEST_WRAP = 200;
/** A wrapped line fills at least this share of the width, once the next word is added. */
const FULL = 0.7;
const LOWER_CASE = /^["'“‘(]?\p{Ll}/u;
const FIRST_WORD = /^[^\s\u2e80-\uffef]{0,30}/;
const PLAIN_OPENING = /^(\p{Lu}\p{Ll}+|A) \p{Ll}/u;
const INNER_STOP = /\p{L}{3}[.!?]\s|[。！？]./u;

/**
 * For lines with no blank line between them: tells whether line `at` only continues the one before,
 * because that one ran out of room.
 */
export function wrapTest(lines: readonly string[], conventions: Conventions) {
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  const punctuated = lines.filter((line) => isFinished(line) || INNER_STOP.test(line)).length;
  // Notes and chat have one sentence a line, and few full stops.
  const isNotes = !isFinished(lines[lines.length - 1]) && punctuated < lines.length / 3;
  const inLowerCase = lines.every((line) => LOWER_CASE.test(line));
  const inCapitals = lines.length > 2 && !lines.some((line) => LOWER_CASE.test(line));

  return (at: number): boolean => {
    const line = lines[at - 1];
    const next = lines[at];
    const lastWord = line.slice(line.lastIndexOf(' ') + 1);
    if (lastWord.endsWith(',')) return true;
    if (LOWER_CASE.test(next) && !(inLowerCase && isNotes)) return true;
    if (!(isNotes && inCapitals) && conventions.connectives.has(lastWord)) return true;
    if (lastWord.endsWith('.') && conventions.titles.has(lastWord.slice(0, -1).toLowerCase())) {
      return true;
    }
    if (isNotes || width > WIDEST_WRAP) return false;
    if (line.length + 1 + (FIRST_WORD.exec(next)?.[0].length ?? 0) < FULL * width) return false;
    if (!/[\p{L}\p{N}]$/u.test(lastWord)) return true;
    if (conventions.starters.has(PLAIN_OPENING.exec(next)?.[1].toLowerCase() ?? '')) return false;
    return (
      at > 1 ||
      !(
        datelineLength(next, true) > 0 ||
        (isTitleCase(line) && !isTitleCase(next) && !line.includes(','))
      )
    );
  };
}
