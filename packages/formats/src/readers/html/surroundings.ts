/** What a page's markup itself says is not its text. */
import { BLOCKS, type Element, holds, isElement, tags } from './element.js';

const LANDMARKS = tags('nav aside footer menu dialog noscript');
const ROLES = tags(`navigation menu menubar banner contentinfo complementary dialog alertdialog
  search doc-noteref doc-footnote doc-endnotes doc-bibliography doc-toc doc-pullquote`);
/** Notices and notes read like an article's prose, so that only their names tell them from it. */
const NAMED =
  /(?:^|\s)(?:footnotes?|reflist|mw-references\S*|refbegin|mw-editsection|hatnote|navbox|ambox|noprint|(?:wp-block-)?pull-?quote)(?:\s|$)/i;
const NOTICE = /(?:^|\s)(?:(?:cookie|consent|gdpr)\S*|(?:inline-)?newsletter)(?:\s|$)/i;
const HEART = tags('h1 main');
const CARD = /tool-?tip|pop-?(?:over|up)|hover|rollover|fly-?out/i;
const CARD_BODY = new RegExp(
  `(?:${CARD.source})[\\w-]*?(?:text|content|body|block|card|box|inner|panel)(?:\\s|$)`,
  'i',
);

/** A landmark that holds the headline was misused, or left open. */
export function isAround(element: Element): boolean {
  const { name, attributes, parent } = element;
  const { class: names = '', id = '', role = '' } = attributes;
  const isMarked =
    LANDMARKS.has(name) ||
    ROLES.has(role) ||
    // While a cookie dialog is open, the whole page behind it is hidden from screen readers.
    (attributes['aria-hidden'] === 'true' && !(name === 'div' && parent?.name === 'body')) ||
    (name === 'ol' && names.includes('references')) ||
    (name === 'cite' && names.startsWith('citation')) ||
    NAMED.test(names) ||
    (BLOCKS.has(name) && NOTICE.test(names)) ||
    // A manual makes the id of a section or a heading from its words.
    (name === 'div' && !names.includes('section') && (NAMED.test(id) || NOTICE.test(id)));
  return isMarked && !holds(element, HEART);
}

/** A card that opens over a name or a term follows it, within an element that holds both. */
export function isHoverCard(element: Element): boolean {
  const { attributes, parent, children } = element;
  const names = attributes['class'] ?? '';
  if (!parent || (children.length < 3 && !CARD.test(names))) return false;
  const first = parent.children.slice(0, 3).find((node) => isElement(node) || node.trim());
  if (first === undefined || first === element) return false;
  if (CARD_BODY.test(names)) return true;
  if (CARD.test(names) && CARD.test(parent.attributes['class'] ?? '')) return true;
  // Without a telling name, it is a row of links right after a link.
  const links = children.filter((child) => isElement(child) && child.name === 'a');
  return (
    parent.name === 'span' &&
    isElement(first) &&
    first.name === 'a' &&
    links.length > 2 &&
    children.every((child) => isElement(child) || !child.trim())
  );
}
