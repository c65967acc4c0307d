import type { Conventions } from './conventions.js';
import { datelineLength } from './datelines.js';
import { isTitleCase } from './headings.js';
import { isFinished } from './sentences.js';

/** Characters. Outside these widths, it was the writer who ended the lines. */
const WIDEST_WRAP = 200;
const NARROWEST_WRAP = 32;
/** A wrapped line fills at least this share of the width, once the next word is added. */
const FULL = 0.7;
const LOWER_CASE = /^["'“‘(]?\p{Ll}/u;
const CAPITALIZED = /^\p{Lu}\p{Ll}/u;
const FIRST_WORD = /^[^\s\u2e80-\uffef]{0,30}/;
const INNER_STOP = /\p{Ll}{4}[.!?]\s|[。！？]./u;

/** Whether the words of two full lines show that the second starts afresh. */
function startsAfresh(line: string, next: string, isFirst: boolean, { starters }: Conventions) {
  if (!/[\p{L}\p{N}]$/u.test(line.slice(-2))) return false;
  const [first, second = ''] = next.split(' ', 2);
  const isStarter = first !== 'I' && starters.has(first.toLowerCase());
  if (isStarter && LOWER_CASE.test(second)) return true;
  if (!isFirst) return false;
  const isInCapitals = line === line.toUpperCase() && next !== next.toUpperCase();
  return isInCapitals || (isStarter && isTitleCase(line)) || datelineLength(next, true) > 0;
}

/**
 * For lines with no blank line between them: whether each only continues the one before, because
 * that one ran out of room.
 */
export function wrapsOf(lines: readonly string[], conventions: Conventions): boolean[] {
  const wraps = [false];
  if (lines.length === 1) return wraps;
  // An address on a line of its own may be wider than the wrap.
  const width = lines.reduce(
    (widest, line) => (line.includes('://') ? widest : Math.max(widest, line.length)),
    0,
  );
  const punctuated = lines.filter((line) => isFinished(line) || INNER_STOP.test(line)).length;
  const inLowerCase = lines.filter((line) => LOWER_CASE.test(line)).length;
  const last = lines[lines.length - 1];
  // Notes and chat have one sentence a line: few full stops, and lines that all start alike.
  const isNotes =
    !(isFinished(last) || last.endsWith(':')) &&
    punctuated < lines.length / 3 &&
    (inLowerCase <= lines.length / 4 || inLowerCase === lines.length);
  const isChat = isNotes && inLowerCase === lines.length;
  const noneContinues = lines.every((line) => CAPITALIZED.test(line) && !INNER_STOP.test(line));
  const isEvidentNotes = isNotes && noneContinues && lines.length > 2;
  const isUnwrapped = isNotes || width > WIDEST_WRAP || (width < NARROWEST_WRAP && noneContinues);

  function continues(at: number): boolean {
    const line = lines[at - 1];
    const next = lines[at];
    const lastWord = line.slice(line.lastIndexOf(' ') + 1);
    if (lastWord.endsWith(',') || (LOWER_CASE.test(next) && !isChat)) return true;
    if (!isEvidentNotes && conventions.connectives.has(lastWord)) return true;
    if (lastWord.endsWith('.') && conventions.titles.has(lastWord.slice(0, -1).toLowerCase())) {
      return true;
    }
    if (isUnwrapped) return false;
    // Text that was wrapped twice has short lines in the middle of a sentence.
    if ((wraps[at - 1] || INNER_STOP.test(line)) && !isFinished(line)) return true;
    const isFull = line.length + 1 + (FIRST_WORD.exec(next)?.[0].length ?? 0) >= FULL * width;
    return isFull && !startsAfresh(line, next, at === 1, conventions);
  }

  for (let at = 1; at < lines.length; at++) wraps.push(continues(at));
  return wraps;
}
