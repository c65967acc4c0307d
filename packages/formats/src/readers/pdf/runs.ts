/** A page's text as pdf.js gives it, turned upright. */
import type { getDocumentProxy } from 'unpdf';
import type { BlockKind } from '../document-builder.js';
import { UNSPACED } from '../prose.js';
import { withoutFurigana } from './furigana.js';
import { withoutRadicals } from './radicals.js';

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/** The element that a tagged PDF puts some text in. Each is one object. */
export interface Element {
  readonly kind: BlockKind | undefined;
  /** Of a heading. */
  readonly level?: number;
}

/** Text drawn in one go. Lengths are in points, and `y` runs down from the top to the baseline. */
export interface Run {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly y: number;
  readonly size: number;
  readonly font: string;
  readonly fixedWidth: boolean;
  /** Whether a space was drawn before it. */
  readonly spaced: boolean;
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
  const level = around.level ?? (Number(/^H(\d)$/.exec(role)?.[1]) || undefined);
  const element = kind !== around.kind || role === 'P' || role === 'LI' ? { kind, level } : around;
  for (const child of children) elementsOf(child, element, found);
  return found;
}

/** The turn, clockwise in degrees, that makes most of a page's text run from left to right. */
function uprightRotation(
  items: readonly ({ str: string; transform: number[] } | { type: string })[],
) {
  const sizes = [0, 0, 0, 0];
  for (const item of items) {
    if (!('str' in item)) continue;
    const quarters = Math.atan2(item.transform[1], item.transform[0]) / (Math.PI / 2);
    if (Math.abs(quarters - Math.round(quarters)) < 0.1)
      sizes[Math.round(quarters) & 3] += item.str.length;
  }
  return 90 * sizes.indexOf(Math.max(...sizes));
}

/** The runs in the order in which they are drawn, and how many glyphs map to no letter. */
export async function runsOf(page: Page): Promise<{ runs: Run[]; unmapped: number }> {
  const { items, styles } = await page.getTextContent({ includeMarkedContent: true });
  const isTagged = items.some((item) => 'id' in item && item.id);
  const elements = elementsOf((isTagged && (await page.getStructTree())) || {});
  const [a, b, c, d, e, f] = page.getViewport({
    scale: 1,
    rotation: uprightRotation(items),
  }).transform;
  const runs: Run[] = [];
  const marks: (Element | undefined)[] = [];
  let unmapped = 0;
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
    runs.push({ text, left, right, y, size, font, fixedWidth, spaced, element: marks.at(-1) });
    spaced = false;
  }
  return { runs, unmapped };
}
