import { holdsCaption } from './blocks.js';
import { type PageNode, sizeOf } from './tree.js';

/** A class or id that starts with one of these; `has-comments` may well be the article. */
const EXTRAS =
  /(?:^|\s)(?:ads?|advert\w*|comments?|consent|cookies?|footnotes?|menu|(?:inline-)?newsletter|promo|pull-?quote|related|share|sharing|sidebar|social|subscribe)(?:$|[\s_-])/i;

/**
 * Removes what the page itself marks as lying around its article. Readability does so too, but
 * takes it all back when fewer than 500 characters remain, as they do of a news brief.
 */
export function removeSurroundings(body: PageNode): void {
  const total = sizeOf(body);
  for (const element of body.querySelectorAll('[class], [id]')) {
    const names = `${element.className} ${element.getAttribute('id') ?? ''}`;
    // Readability turns a `div` of text into a paragraph, without the class that says what it is.
    const isExtra = EXTRAS.test(names) || (element.localName === 'div' && holdsCaption(element));
    if (!isExtra || element.querySelector('h1') || element.closest('pre')) continue;
    const isInline = element.closest('p') !== null && element.localName !== 'p';
    if (!isInline && sizeOf(element) < total / 2) element.remove();
  }
  const left = sizeOf(body);
  for (const selector of ['article', 'main, [role="main"]']) {
    const found = body.querySelectorAll(selector);
    if (found.length === 1 && sizeOf(found[0]) > left / 2) return body.replaceChildren(found[0]);
  }
}
