import type { Conventions } from './conventions.js';

/** An item of a list that runs on within a line: `1. Close the pier 2. Replace the piles`. */
export interface Item {
  /** Where its words start, after its marker. */
  readonly words: number;
  /** Where the next item's marker starts, or -1. */
  readonly next: number;
}

const MARKER = /([•⁃]? ?\(?)(\d{1,2}|[a-z])(\.\)|[.)])\s+(?=["“]?\p{Lu})/uy;
/** Characters. */
const LONGEST_ITEM = 300;

const successorOf = (count: string) =>
  /\d/.test(count) ? `${Number(count) + 1}` : String.fromCharCode(count.charCodeAt(0) + 1);

function markerAt(text: string, at: number) {
  MARKER.lastIndex = at;
  return MARKER.exec(text);
}

/** A marker starts an item if it is `expected`, or if the next one in the same style soon follows. */
export function itemAt(
  text: string,
  at: number,
  expected: boolean,
  { dottedOrdinals }: Conventions,
): Item | undefined {
  const marker = markerAt(text, at);
  if (!marker) return undefined;
  const [{ length }, opening, count, closing] = marker;
  // `1. Mai bis 2. Juni`
  if (dottedOrdinals && closing === '.' && /\d/.test(count)) return undefined;
  const words = at + length;
  const successor = ` ${opening}${successorOf(count)}${closing} `;
  const found = text.slice(words, words + LONGEST_ITEM).indexOf(successor);
  const next = found > 0 && markerAt(text, words + found + 1) ? words + found + 1 : -1;
  return next >= 0 || expected ? { words, next } : undefined;
}
