import { escapeAttribute, escapeText } from 'entities/escape';
import { Parser } from 'htmlparser2';

const tags = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

/** Nothing inside these belongs to an article. */
const FURNITURE = tags(`script style noscript template svg canvas iframe object video audio
  nav aside footer menu dialog button select textarea label rt rp annotation del s strike`);
const FURNITURE_ROLES = tags(
  `navigation menu menubar banner contentinfo complementary dialog search
  doc-noteref doc-footnote doc-endnotes doc-bibliography doc-toc doc-pullquote`,
);
const FOR_SCREEN_READERS = /(?:^|\s)(?:sr-only|visually-?hidden|screen-reader-text)(?:\s|$)/;
const FRAME = tags('html head body');
const VOID = tags('area base br col embed hr img input link meta source track wbr');
const KEPT_ATTRIBUTES = tags('class id role rel itemprop datetime name property content type');
const WRAPPERS = tags('div span section font center');

/** Readability's time grows with the cube of the depth. Real articles lie less deep than this. */
const DEEPEST_WRAPPER = 40;
const DEEPEST = 60;
/** An element of the tree takes about as much memory as this many characters take to summarize. */
const ELEMENT_SIZE = 40;
const LONGEST_TWIN = 40;

type Attributes = Readonly<Record<string, string>>;

function isFurniture(name: string, attributes: Attributes, depth: number): boolean {
  if (name === 'script') return attributes['type'] !== 'application/ld+json';
  if (FRAME.has(name)) return false;
  return (
    FURNITURE.has(name) ||
    FURNITURE_ROLES.has(attributes['role']) ||
    ('hidden' in attributes && attributes['hidden'] !== 'until-found') ||
    FOR_SCREEN_READERS.test(attributes['class'] ?? '') ||
    // While a cookie dialog is open, the whole page behind it is hidden from screen readers.
    (attributes['aria-hidden'] === 'true' && (depth > 0 || name !== 'div')) ||
    /display:\s*none|visibility:\s*hidden/i.test(attributes['style'] ?? '')
  );
}

/**
 * A page or a fragment as a whole, shallow and well-formed page, without scripts, menus and hidden
 * text. Most of a saved page goes here, before a tree is built of it.
 */
export function tidy(source: string, checkSize: (characters: number) => void): string {
  const head: string[] = [];
  const body: string[] = [];
  /** For each open element, what to write where it closes. */
  const closings: string[] = [];
  let characters = 0;
  let elements = 0;
  let depth = 0;
  let dropped = 0;
  /** The text that was dropped last, and of the dropped text just before that. */
  let [droppedText, twin] = ['', ''];
  let inHead: string | undefined;
  const parser = new Parser({
    onopentag(name, attributes) {
      if (dropped > 0) return void dropped++;
      if (isFurniture(name, attributes, depth)) {
        const isSpoken = FOR_SCREEN_READERS.test(attributes['class'] ?? '');
        [droppedText, twin] = ['', isSpoken && depth > 0 ? droppedText : ''];
        return void dropped++;
      }
      droppedText = '';
      if (FRAME.has(name)) return void closings.push('');
      if (depth >= (WRAPPERS.has(name) ? DEEPEST_WRAPPER : DEEPEST)) {
        const gap = BLOCKS.has(name) ? '<hr>' : '';
        if (gap && body.at(-1) !== gap) body.push(gap);
        if (name === 'br') body.push('<br>');
        return void closings.push(gap);
      }
      if (name === 'title' || name === 'script' || name === 'meta') inHead = name;
      checkSize(++elements * ELEMENT_SIZE);
      let tag = `<${name}`;
      for (const key in attributes) {
        if (KEPT_ATTRIBUTES.has(key)) tag += ` ${key}="${escapeAttribute(attributes[key])}"`;
      }
      if (name === 'a' && 'href' in attributes) {
        tag += attributes['href'].startsWith('#') ? ' href="#"' : ' href="page"';
      }
      (inHead ? head : body).push(`${tag}>`);
      closings.push(VOID.has(name) ? '' : `</${name}>`);
      if (!VOID.has(name)) depth++;
    },
    ontext(text) {
      if (dropped > 0) return void (droppedText += text.slice(0, LONGEST_TWIN));
      droppedText = '';
      checkSize((characters += text.trim().length));
      (inHead ? head : body).push(inHead === 'script' ? text : escapeText(text));
    },
    onclosetag() {
      if (dropped > 0) {
        // A word with a drop cap is given twice: once for the eye, and once for screen readers.
        if (--dropped === 0 && twin && twin.length < LONGEST_TWIN && twin === droppedText)
          body.push(escapeText(twin));
        return;
      }
      const closing = closings.pop() ?? '';
      if (closing.startsWith('</')) depth--;
      if (closing !== '<hr>' || body.at(-1) !== closing) (inHead ? head : body).push(closing);
      inHead = undefined;
    },
  });
  parser.end(source);
  return `<html><head>${head.join('')}</head><body>${body.join('')}</body></html>`;
}

export const BLOCKS = tags(`address article blockquote caption center dd details div dl dt fieldset
  figcaption figure form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main ol p pre section summary
  table td th tr ul`);
