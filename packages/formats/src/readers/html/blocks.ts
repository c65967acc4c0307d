import type { BlockKind } from '../document-builder.js';
import { isBoldHeading, joinWrapped, isNoteMark, type Stretch, superscript } from '../inline.js';
import { isCaption, isMenu, visibleLength } from '../prose.js';
import { BLOCKS } from './tidy.js';
import { type PageNode, TEXT_NODE } from './tree.js';

const CAPTION_CLASS =
  /(?:^|[\s_-])(?:(?:thumb|image|photo)?caption|credits?|byline|copyright)(?:$|[\s_-])/i;

/** Characters in a cell, above which a table without headers only lays out the page. */
const LONGEST_DATUM = 250;

function holdsData(table: PageNode): boolean {
  if (table.getAttribute('role') === 'presentation' || table.querySelector('table')) return false;
  if (table.querySelector('th, thead, caption')) return true;
  const cells = table.querySelectorAll('td');
  return cells.length > 1 && cells.every((cell) => cell.textContent.trim().length < LONGEST_DATUM);
}

export function holdsCaption(element: PageNode): boolean {
  const isMarked =
    element.localName === 'figure'
      ? !element.querySelector('blockquote, pre, table')
      : CAPTION_CLASS.test(element.className ?? '');
  return isMarked && element.textContent.length < 4 * LONGEST_DATUM;
}

/** The kind that an element gives to all that it holds. */
function kindOf(element: PageNode): BlockKind | undefined {
  const { localName: name = '' } = element;
  if (/^(?:h[1-6]|dt|summary|legend)$/.test(name)) return 'heading';
  if (name === 'pre') return 'code';
  if (name === 'table') return holdsData(element) ? 'table' : undefined;
  if (name === 'figcaption' || name === 'caption' || name === 'address') return 'caption';
  return holdsCaption(element) ? 'caption' : undefined;
}

/** The raised mark of a note or a citation, such as `[3]`. */
const isCitation = (element: PageNode) =>
  !!element.querySelector('a') || element.textContent.startsWith('[');

/** A mark that only a style sheet raises: a link within the page, hard by the word before it. */
const isLinkToNote = (element: PageNode, before: string) =>
  element.localName === 'a' &&
  element.getAttribute('href') === '#' &&
  isNoteMark(before, element.textContent);

/** A date that stands alone is no more prose than a link that does. */
const isLink = (element: PageNode) =>
  element.localName === 'time' ||
  (element.localName === 'a' && element.getAttribute('href') !== null);

/** What the elements around some text say of it. */
interface Style {
  readonly kind: BlockKind;
  readonly inLink: boolean;
  readonly bold: boolean;
}

/** Writes the blocks under a node. Menus and lists of links are left out. */
export function writeTree(root: PageNode, write: (kind: BlockKind, text: string) => void): void {
  let lines: Stretch[] = [];
  let line = { text: '', bold: true };
  let linked = 0;

  function endLine() {
    lines.push(line);
    line = { text: '', bold: true };
  }

  function flush(kind: BlockKind) {
    endLine();
    const text = lines.map(({ text }) => text).join('\n');
    if (kind !== 'paragraph') write(kind, text);
    else if (linked === 0 || !isMenu(visibleLength(text), linked)) {
      for (const part of joinWrapped(lines)) {
        const plain = isCaption(part.text.trimStart()) ? 'caption' : kind;
        write(isBoldHeading(part) ? 'heading' : plain, part.text);
      }
    }
    lines = [];
    linked = 0;
  }

  function visit(node: PageNode, outer: Style) {
    const { localName: name = '' } = node;
    if (node.nodeType === TEXT_NODE) {
      line.text += node.textContent;
      line.bold &&= outer.bold || !/\S/.test(node.textContent);
      if (outer.inLink) linked += visibleLength(node.textContent);
    } else if (name === 'br') endLine();
    else if (name === 'sup') {
      if (!isCitation(node)) line.text += superscript(line.text, node.textContent);
    } else if (!isLinkToNote(node, line.text)) {
      const own = outer.kind === 'paragraph' ? kindOf(node) : undefined;
      const style = {
        kind: own ?? outer.kind,
        inLink: outer.inLink || isLink(node),
        // Editors wrap a whole pasted page in `b`, so that it counts only within a block.
        bold: (outer.bold && !BLOCKS.has(name)) || name === 'b' || name === 'strong',
      };
      const isCell = outer.kind === 'table' && name !== 'tr';
      const isBlock = own !== undefined || (BLOCKS.has(name) && !isCell);
      if (isBlock) flush(outer.kind);
      for (let child = node.firstChild; child; child = child.nextSibling) visit(child, style);
      if (isBlock) flush(style.kind);
      else if (BLOCKS.has(name)) line.text += ' ';
    }
  }

  visit(root, { kind: 'paragraph', inLink: false, bold: false });
  flush('paragraph');
}
