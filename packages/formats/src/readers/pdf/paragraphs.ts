import type { BlockKind } from '../document-builder.js';
import { BULLET } from '../inline.js';
import { endsSentence, isCaption } from '../prose.js';
import type { Line } from './lines.js';
import { LOOSE } from './runs.js';

export interface Paragraph {
  readonly kind: BlockKind;
  readonly lines: Line[];
}

/** What most of a document's text is like. */
interface Body {
  readonly size: number;
  readonly font: string;
  readonly fixedWidth: boolean;
  /** From one baseline to the next, in units of the size. */
  readonly leading: number;
}

/** Sizes within this ratio count as one. */
const SAME_SIZE = 1.06;
const SMALL_PRINT = 0.86;
const HEADLINE = 1.4;
/** A heading or a caption has no more lines than this. */
const FEW_LINES = 3;

function commonest<Value>(
  lines: readonly Line[],
  of: (line: Line, at: number) => Value | undefined,
) {
  const weights = new Map<Value, number>();
  lines.forEach((line, at) => {
    const value = of(line, at);
    if (value !== undefined) weights.set(value, (weights.get(value) ?? 0) + line.text.length);
  });
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function bodyOf(lines: readonly Line[]): Body {
  const leading = commonest(lines, ({ y, size, text }, at) => {
    const step = ((lines[at + 1]?.y ?? 0) - y) / size;
    return step > 0.8 && step < 3 && !endsSentence(text) ? Math.round(step * 10) / 10 : undefined;
  });
  return {
    size: commonest(lines, ({ size }) => Math.round(size * 10) / 10),
    font: commonest(lines, ({ font }) => font),
    fixedWidth: commonest(lines, ({ fixedWidth }) => fixedWidth),
    leading: leading ?? 1.2,
  };
}

const isSameSize = (a: Line, b: Line) => Math.max(a.size / b.size, b.size / a.size) < SAME_SIZE;
const startsLow = ({ text }: Line) => /^\p{Ll}/u.test(text) && !BULLET.test(text);
const isInBlock = ({ element = LOOSE }: Line) => element !== LOOSE;
const isRow = ({ gaps, element }: Line) => gaps > 0 && !element;
const widthOf = ({ left, right }: Line) => right - left;
const firstWordWidth = (line: Line) =>
  (widthOf(line) * (`${line.text} `.indexOf(' ') + 1)) / line.text.length;

/** Whether a line is the next one of the same block, in the same column. */
function carriesOn(above: Line, line: Line, body: Body): boolean {
  if (line.page !== above.page || line.y < above.y) return false;
  if (isInBlock(line) && line.element === above.element) return true;
  const step = (line.y - above.y) / line.size;
  if (!isSameSize(above, line) || step > body.leading * 1.2 + 0.05) return false;
  if (startsLow(line) && line.fixedWidth === above.fixedWidth) return true;
  if (line.element !== above.element || line.fixedWidth !== above.fixedWidth) return false;
  if (isRow(line) !== isRow(above)) return false;
  const isIndented = line.left - above.left > 0.7 * line.size && endsSentence(above.text);
  // A line that stops where the next word would have fitted was ended on purpose.
  const stopsShort = widthOf(line) - widthOf(above) > 1.5 * firstWordWidth(line) + 3 * line.size;
  return !isIndented && !stopsShort && !BULLET.test(line.text);
}

function kindOf(lines: readonly Line[], body: Body): BlockKind {
  const [first] = lines;
  if (first.element?.kind) return first.element.kind;
  const isClosed = endsSentence(lines[lines.length - 1].text);
  const isShort = lines.length <= FEW_LINES;
  if (!body.fixedWidth && lines.every(({ fixedWidth }) => fixedWidth)) return 'code';
  if (isCaption(first.text) || lines.some(({ text }) => /(?:\. ?){6}\s*\d+$/.test(text.slice(-30))))
    return 'caption';
  const isFootnote = first.size * SAME_SIZE < body.size && /^\d{1,3} ?\p{Lu}/u.test(first.text);
  if (isFootnote) return 'caption';
  if (isShort && first.size < SMALL_PRINT * body.size) return 'caption';
  if (lines.every(isRow) && (lines.length > 1 || !startsLow(first))) return 'table';
  const standsOut =
    first.size > SAME_SIZE * body.size || (lines.length === 1 && first.font !== body.font);
  if (isShort && standsOut && !isClosed && !startsLow(first)) return 'heading';
  if (first.size > HEADLINE * body.size && isShort) return 'heading';
  const isScrap = lines.length === 1 && !isClosed && !/\p{L}{3}/u.test(first.text);
  return isScrap ? 'caption' : 'paragraph';
}

/** Whether a block takes up a paragraph that a column, a page or a figure broke off. */
function resumes(broken: Paragraph, [line]: readonly Line[]): boolean {
  const last = broken.lines[broken.lines.length - 1];
  if (!isSameSize(last, line) || BULLET.test(line.text)) return false;
  if (isInBlock(last) && last.element === line.element) return true;
  const jumps = line.page !== last.page || line.y < last.y;
  if (isInBlock(last) && line.page === last.page && !startsLow(line)) return false;
  if (startsLow(line)) return jumps || !endsSentence(last.text);
  const isFull =
    widthOf(last) + firstWordWidth(line) > 0.75 * Math.max(widthOf(line), widthOf(broken.lines[0]));
  return (
    jumps &&
    isFull &&
    (!endsSentence(last.text) || /\b\p{Lu}\p{Ll}{0,3}\.$/u.test(last.text.slice(-8)))
  );
}

/** Cells whose text wraps are drawn one after the other, from the same height. */
function sideBySide(left: readonly Line[], right: readonly Line[] | undefined): boolean {
  if (!right || left[0].element || left[0].page !== right[0].page) return false;
  const isLevel = right[0].y > left[0].y - 1 && right[0].y < left[left.length - 1].y + 1;
  return isLevel && right[0].left > left[0].right && left.length <= 2 * FEW_LINES;
}

/** Groups lines into blocks. What interrupts a paragraph, such as a footnote, comes after it. */
export function paragraphsOf(lines: readonly Line[]): Paragraph[] {
  const body = bodyOf(lines);
  const blocks: Line[][] = [];
  lines.forEach((line, at) => {
    if (at > 0 && carriesOn(lines[at - 1], line, body)) blocks[blocks.length - 1].push(line);
    else blocks.push([line]);
  });
  const paragraphs: Paragraph[] = [];
  const isSmall = ([{ size }]: readonly Line[]) => size * SAME_SIZE < body.size;
  let open: Paragraph | undefined;
  for (const [at, block] of blocks.entries()) {
    const isCell =
      paragraphs.at(-1)?.kind === 'table' &&
      (sideBySide(block, blocks[at + 1]) || sideBySide(blocks[at - 1], block));
    const kind = isCell ? 'table' : kindOf(block, body);
    if (kind === 'paragraph' && open && resumes(open, block)) {
      for (const line of block) open.lines.push(line);
      continue;
    }
    const paragraph = { kind, lines: block };
    paragraphs.push(paragraph);
    // A long footnote without a number counts as prose, but the paragraph above it may still go on.
    const isFootnote = open && isSmall(block) && !isSmall(open.lines);
    if (kind === 'heading') open = undefined;
    else if (kind === 'paragraph' && !isFootnote) open = paragraph;
  }
  return paragraphs;
}
