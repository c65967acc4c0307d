import { BLOCKS, type Element, tags } from './element.js';

/** These show no text, or only that of a control, a reading aid or a deletion. */
const TEXTLESS = tags(`script style template svg canvas iframe object video audio noembed noframes
  button select datalist textarea label rt rp annotation del s strike`);
const HIDING_STYLE = /display:\s*none|visibility:\s*hidden|text-decoration[^;]*line-through/i;
const FOR_SCREEN_READERS = /(?:^|\s)(?:sr-only|visually-?hidden|screen-reader-text)(?:\s|$)/;
/** React sends the later parts of a page hidden, and a script moves them into place. */
const STREAMED = /^S:[\da-f]+$/;

export const isOnlySpoken = (attributes: Element['attributes']): boolean =>
  FOR_SCREEN_READERS.test(attributes['class'] ?? '');

/** Whether someone who reads the page sees none of an element's text. */
export function isHidden(name: string, attributes: Element['attributes']): boolean {
  const { hidden, id = '', role, style } = attributes;
  return (
    TEXTLESS.has(name) ||
    role === 'tooltip' ||
    (hidden !== undefined && hidden !== 'until-found' && !STREAMED.test(id)) ||
    isOnlySpoken(attributes) ||
    (attributes['aria-hidden'] === 'true' && !BLOCKS.has(name)) ||
    (style !== undefined && HIDING_STYLE.test(style))
  );
}
