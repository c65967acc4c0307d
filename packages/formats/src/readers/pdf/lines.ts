import { superscript } from '../inline.js';
import { type Piece, readRightToLeft, RIGHT_TO_LEFT } from './right-to-left.js';
import type { Element, Run } from './runs.js';

/** Lengths are in points, and `y` runs down from the top of the page to the baseline. */
export interface Line {
  text: string;
  readonly page: number;
  left: number;
  right: number;
  y: number;
  /** The size and the font of its longest piece. */
  size: number;
  font: string;
  /** Whether all of it is in a fixed-width font. */
  fixedWidth: boolean;
  /** How many gaps in it are as wide as those between the cells of a table. */
  gaps: number;
  readonly element: Element | undefined;
}

/** In units of the font's size. */
const WORD_GAP = 0.15;
const CELL_GAP = 1.8;
const SAME_LINE = 0.6;
const RAISED = 0.2;

/** The share of a line's characters, spaces and all, that sets its direction. */
const MOSTLY = 0.4;

export const isLevelWith = (a: Pick<Run, 'y' | 'size'>, b: Pick<Run, 'y' | 'size'>): boolean =>
  Math.abs(a.y - b.y) <= SAME_LINE * Math.max(a.size, b.size);

/** Joins a page's runs, which are in reading order, into lines. */
export function linesOf(runs: readonly Run[], page: number): Line[] {
  const lines: Line[] = [];
  const pieces: Piece[][] = [];
  let longest = 0;
  for (const { spaced, ...run } of runs) {
    const { text, left, right, y, size, font, fixedWidth } = run;
    const line = lines.at(-1);
    if (!line || !isLevelWith(line, run)) {
      lines.push({ ...run, page, gaps: 0 });
      pieces.push([]);
      longest = text.length;
    } else {
      const gap = Math.max(left - line.right, line.left - right) / size;
      const isRaised = line.y - y > RAISED * line.size && size < line.size;
      const shown = isRaised && text.length < longest ? superscript(line.text, text) : text;
      if (gap > CELL_GAP && line.text.length > 2) line.gaps++;
      const space = spaced || gap > WORD_GAP ? ' ' : '';
      if (shown) line.text += space + shown;
      if (space) pieces.at(-1)?.push({ text: space, x: left < line.left ? right : left });
      line.left = Math.min(line.left, left);
      line.right = Math.max(line.right, right);
      line.fixedWidth &&= fixedWidth;
      if (text.length > longest) Object.assign(line, { y, size, font });
      longest = Math.max(longest, text.length);
    }
    pieces.at(-1)?.push({ text, x: (left + right) / 2 });
  }
  lines.forEach((line, at) => {
    const share =
      pieces[at].reduce((sum, { text }) => sum + (RIGHT_TO_LEFT.test(text) ? text.length : 0), 0) /
      line.text.length;
    if (share > MOSTLY) line.text = readRightToLeft(pieces[at]);
  });
  discountJustified(lines);
  return lines;
}

/** A justified line of few words has wide gaps too, but it ends where the line beside it does. */
function discountJustified(lines: readonly Line[]): void {
  for (const order of [lines, lines.toReversed()]) {
    order.forEach((line, at) => {
      const other = order[at - 1];
      if (!other || other.gaps > 0 || Math.abs(other.right - line.right) > 0.5) return;
      if (Math.abs(other.y - line.y) < 2 * line.size) line.gaps = 0;
    });
  }
}
