import type { BlockKind, DocumentBuilder } from '../document-builder.js';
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

/** The kind that an element gives to all that it holds. */
function kindOf(element: PageNode): BlockKind | undefined {
  const { localName: name = '', className = '' } = element;
  if (/^(?:h[1-6]|dt|summary|legend)$/.test(name)) return 'heading';
  if (name === 'pre') return 'code';
  if (name === 'table') return holdsData(element) ? 'table' : undefined;
  if (name === 'figcaption' || name === 'caption' || name === 'address') return 'caption';
  if (name === 'figure') return element.querySelector('img') ? 'caption' : undefined;
  const isShort = () => element.textContent.length < 4 * LONGEST_DATUM;
  return CAPTION_CLASS.test(className) && isShort() ? 'caption' : undefined;
}

/** The raised mark of a note or a citation, such as `[3]`. */
const isNoteMark = (element: PageNode) =>
  element.localName === 'sup' &&
  (!!element.querySelector('a') || element.textContent.startsWith('['));

/** A date that stands alone is no more prose than a link that does. */
const isLink = (element: PageNode) =>
  element.localName === 'time' ||
  (element.localName === 'a' && element.getAttribute('href') !== null);

/** Writes the blocks under a node. Menus and lists of links are left out. */
export function writeTree(root: PageNode, builder: DocumentBuilder): void {
  let text = '';
  let linked = 0;
  let afterBreak = false;

  function flush(kind: BlockKind) {
    const isProse = kind === 'paragraph';
    if (text !== '' && !(isProse && linked > 0 && isMenu(visibleLength(text), linked))) {
      builder.begin(isProse && isCaption(text.trimStart()) ? 'caption' : kind).write(text);
    }
    text = '';
    linked = 0;
  }

  function visit(node: PageNode, outer: BlockKind, inLink: boolean) {
    const { localName: name = '' } = node;
    if (node.nodeType === TEXT_NODE) {
      text += node.textContent;
      afterBreak &&= !/\S/.test(node.textContent);
      if (inLink) linked += visibleLength(node.textContent);
    } else if (name === 'br') {
      // One break wraps a line, and two make a paragraph.
      if (afterBreak && outer === 'paragraph') flush(outer);
      text += '\n';
      afterBreak = true;
    } else if (!isNoteMark(node)) {
      const own = outer === 'paragraph' ? kindOf(node) : undefined;
      const kind = own ?? outer;
      const isCell = outer === 'table' && name !== 'tr';
      const isBlock = own !== undefined || (BLOCKS.has(name) && !isCell);
      if (isBlock) flush(outer);
      for (let child = node.firstChild; child; child = child.nextSibling) {
        visit(child, kind, inLink || isLink(node));
      }
      if (isBlock) flush(kind);
      else if (BLOCKS.has(name)) text += ' ';
    }
  }

  visit(root, 'paragraph', false);
  flush('paragraph');
}
