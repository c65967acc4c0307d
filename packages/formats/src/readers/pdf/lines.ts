import type { getDocumentProxy } from 'unpdf';
import type { BlockKind } from '../document-builder.js';
import { superscript } from '../inline.js';
import { UNSPACED } from '../prose.js';
import { withoutFurigana } from './furigana.js';
import { withoutRadicals } from './radicals.js';
import { type Piece, readRightToLeft, RIGHT_TO_LEFT } from './right-to-left.js';

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/** The element that a tagged PDF puts some text in. Each is one object. */
export interface Element {
  readonly kind: BlockKind | undefined;
}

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

interface StructureNode {
  readonly role?: string;
  readonly id?: string;
  readonly children?: readonly StructureNode[];
}

const ROLE_KINDS: readonly (readonly [RegExp, BlockKind])[] = [
  [/^(?:H\d?|Title)$/, 'heading'],
  [/^Table$/, 'table'],
  [/^(?:Caption|Figure|TOC|Note|FENote)$/, 'caption'],
];

/** For text that is tagged as content, but in no block: a browser's `div` is none. */
export const LOOSE: Element = { kind: undefined };

/** The element of each piece of marked content. */
function elementsOf(node: StructureNode, around = LOOSE, found = new Map<string, Element>()) {
  const { role = '', id, children = [] } = node;
  if (id !== undefined) found.set(id, around);
  const kind = around.kind ?? ROLE_KINDS.find(([pattern]) => pattern.test(role))?.[1];
  const element = kind !== around.kind || role === 'P' || role === 'LI' ? { kind } : around;
  for (const child of children) elementsOf(child, element, found);
  return found;
}

/** In units of the font's size. */
const WORD_GAP = 0.15;
const CELL_GAP = 1.8;
const SAME_LINE = 0.6;
const RAISED = 0.2;

/** The share of a line's characters, spaces and all, that sets its direction. */
const MOSTLY = 0.4;

/** A page's lines in the order in which they are drawn, which is how programs write columns. */
export async function linesOf(page: Page): Promise<{ lines: Line[]; unmapped: number }> {
  const { items, styles } = await page.getTextContent({ includeMarkedContent: true });
  const isTagged = items.some((item) => 'id' in item && item.id);
  const elements = elementsOf((isTagged && (await page.getStructTree())) || {});
  const [a, b, c, d, e, f] = page.getViewport({ scale: 1 }).transform;
  const lines: Line[] = [];
  const marks: (Element | undefined)[] = [];
  const pieces: Piece[][] = [];
  /** Glyphs that the file maps to no letter. */
  let unmapped = 0;
  let longest = 0;
  let spaced = false;
  for (const item of withoutFurigana(items)) {
    if (!('str' in item)) {
      if (item.type === 'endMarkedContent') marks.pop();
      else marks.push(elements.get(item.id) ?? marks.at(-1));
      continue;
    }
    const text = withoutRadicals(item.str.replaceAll('\0', ''));
    unmapped += item.str.length - text.length;
    const [runX, runY, riseX, riseY, pageX, pageY] = item.transform as number[];
    // Stamps and watermarks run across the page or up its edge.
    const isTurned = Math.abs(b * runX + d * runY) > 0.2 * Math.abs(a * runX + c * runY);
    if (text.trim() === '' || isTurned) {
      spaced ||= text !== '';
      continue;
    }
    const [left, y] = [a * pageX + c * pageY + e, b * pageX + d * pageY + f];
    const [right, size] = [left + item.width, Math.hypot(riseX, riseY)];
    const font = item.fontName;
    // Ideographs all have one width, in any font.
    const fixedWidth = styles[font]?.fontFamily === 'monospace' && !UNSPACED.test(text);
    const line = lines.at(-1);
    if (!line || Math.abs(y - line.y) > SAME_LINE * Math.max(size, line.size)) {
      const element = marks.at(-1);
      lines.push({
        text,
        page: page.pageNumber,
        left,
        right,
        y,
        size,
        font,
        fixedWidth,
        gaps: 0,
        element,
      });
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
    spaced = false;
  }
  lines.forEach((line, at) => {
    const share =
      pieces[at].reduce((sum, { text }) => sum + (RIGHT_TO_LEFT.test(text) ? text.length : 0), 0) /
      line.text.length;
    if (share > MOSTLY) line.text = readRightToLeft(pieces[at]);
  });
  discountJustified(lines);
  return { lines, unmapped };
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
