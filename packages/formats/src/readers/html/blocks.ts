import type { BlockKind } from '../document-builder.js';
import { isBoldHeading, isNoteMark, joinWrapped, type Stretch, superscript } from '../inline.js';
import { endsSentence, isCaption, isMenu, visibleLength } from '../prose.js';
import { BLOCKS, type Element, holds, isElement, spaced, tags, textOf } from './element.js';
import { kindOf, LONGEST_HEADING } from './kinds.js';
import { partsOf } from './preformatted.js';
import { isAround, isHoverCard } from './surroundings.js';

export interface PageBlock {
  readonly kind: BlockKind;
  /** With the line breaks of the file. */
  readonly text: string;
  /** Of a heading whose tag tells it. */
  readonly level?: number;
  /** The innermost element that holds all of it. */
  readonly element: Element;
  /** The shares of its characters that are in links, in bold type, and in italics or small type. */
  readonly linked: number;
  readonly bold: number;
  readonly slanted: number;
  /** Whether it lies in what the page marks as its surroundings. */
  readonly isAround: boolean;
}

/** What the elements around some text say of it. */
interface Style extends Pick<PageBlock, 'kind' | 'level' | 'element' | 'isAround'> {
  readonly linked: boolean;
  readonly bold: boolean;
  readonly slanted: boolean;
}

const LINK = tags('a');
const SLANTED = tags('i em small');

/** The raised mark of a note or a citation, such as `[3]`. */
const isCitation = (element: Element) => holds(element, LINK) || textOf(element).startsWith('[');

/** A mark that only a style sheet raises: a link within the page, hard by the word before it. */
const isLinkToNote = (element: Element, before: string) =>
  element.name === 'a' &&
  !!element.attributes['href']?.startsWith('#') &&
  (isNoteMark(before, textOf(element)) || /^[¶#§]$/.test(textOf(element)));

/** A date that stands alone is no more prose than a link that does. */
const isLink = ({ name, attributes }: Element) =>
  name === 'time' || (name === 'a' && 'href' in attributes);

function styleOf(element: Element, outer: Style, own: BlockKind | undefined): Style {
  const { name } = element;
  const isBlock = own !== undefined || BLOCKS.has(name);
  return {
    kind: own ?? outer.kind,
    level: own === 'heading' && /^h\d$/.test(name) ? Number(name[1]) : outer.level,
    element: isBlock ? element : outer.element,
    isAround: outer.isAround || (isBlock && isAround(element)),
    linked: outer.linked || isLink(element),
    // Editors wrap a whole pasted page in `b`, so that it counts only within a block.
    bold: (outer.bold && !isBlock) || name === 'b' || name === 'strong',
    slanted: outer.slanted || SLANTED.has(name),
  };
}

/** All the text under an element, in blocks. */
export function blocksOf(root: Element): PageBlock[] {
  const blocks: PageBlock[] = [];
  let lines: Stretch[] = [];
  let line = { text: '', bold: true };
  let [all, linked, bold, slanted] = [0, 0, 0, 0];

  function endLine() {
    lines.push(line);
    line = { text: '', bold: true };
  }

  function add(kind: BlockKind, text: string, { element, level, isAround }: Style) {
    if (!/\S/.test(text)) return;
    const size = all || 1;
    const type = { linked: linked / size, bold: bold / size, slanted: slanted / size };
    blocks.push({ kind, text, level, element, isAround, ...type });
  }

  function flush(style: Style) {
    endLine();
    if (style.kind !== 'paragraph')
      add(style.kind, lines.map(({ text }) => text).join('\n'), style);
    else {
      for (const part of joinWrapped(lines)) {
        const plain = isCaption(part.text.trimStart()) ? 'caption' : 'paragraph';
        const isHeading = isBoldHeading(part) && spaced(part.text).length < 1.5 * LONGEST_HEADING;
        add(isHeading ? 'heading' : plain, part.text, style);
      }
    }
    lines = [];
    all = linked = bold = slanted = 0;
  }

  function addText(text: string, style: Style) {
    line.text += text;
    if (!/\S/.test(text)) return;
    const length = visibleLength(text);
    line.bold &&= style.bold;
    all += length;
    if (style.linked) linked += length;
    if (style.bold) bold += length;
    if (style.slanted) slanted += length;
  }

  function visit(node: Element | string, outer: Style) {
    if (!isElement(node)) return addText(node, outer);
    const { name } = node;
    if (name === 'br') return endLine();
    if (name === 'sup') {
      if (!isCitation(node)) line.text += superscript(line.text, textOf(node));
      return;
    }
    const isInline = !BLOCKS.has(name);
    if (isInline && (isLinkToNote(node, line.text) || isAround(node))) return;
    if (all > 0 && isHoverCard(node)) return;
    const own = kindOf(node, outer.kind);
    const style = styleOf(node, outer, own);
    const isCell = outer.kind === 'table' && name !== 'tr';
    const isBlock = own !== undefined || (!isInline && !isCell);
    if (isBlock) flush(outer);
    if (name === 'pre' && isBlock)
      for (const part of partsOf(node)) add(part.kind, part.text, style);
    else if (isBlock || isInline || !style.isAround || outer.isAround) {
      for (const child of node.children) visit(child, style);
    }
    if (isBlock) flush(style);
    else if (!isInline) line.text += ' ';
  }

  const plain = { isAround: false, linked: false, bold: false, slanted: false };
  const style: Style = { kind: 'paragraph', element: root, ...plain };
  visit(root, style);
  flush(style);
  return blocks;
}

/** Characters. A shorter link that ends in a stop is more likely another page's headline. */
const SHORTEST_LINKED_PROSE = 80;

/** A menu or a pointer to another page, unlike a paragraph that is one long link. */
export const isLinks = ({ kind, linked, text }: PageBlock): boolean =>
  kind === 'paragraph' &&
  isMenu(1, linked) &&
  !(endsSentence(text.trimEnd()) && spaced(text).length >= SHORTEST_LINKED_PROSE);

/** Writes the blocks of a fragment, which is all text but for its menus and notes. */
export function writeTree(
  root: Element,
  write: (kind: BlockKind, text: string, level?: number) => void,
): void {
  for (const block of blocksOf(root)) {
    if (!block.isAround && !isLinks(block)) write(block.kind, block.text, block.level);
  }
}
