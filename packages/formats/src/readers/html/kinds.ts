import type { BlockKind } from '../document-builder.js';
import { endsSentence } from '../prose.js';
import { descendantsOf, type Element, holds, spaced, tags, textOf } from './element.js';

const CAPTION_CLASS =
  /(?:^|[\s_-])(?:(?:thumb|image|photo)?caption|credits?|byline|copyright)(?:$|[\s_-])/i;
const HEADINGS = tags('h1 h2 h3 h4 h5 h6 dt summary legend');
const CAPTIONS = tags('figcaption caption address');
const TABLE = tags('table');
const TABLE_HEADS = tags('th thead caption');
const FIGURES_OF_TEXT = tags('blockquote pre table');

/** Characters in a cell, above which it holds prose, or its table only lays out the page. */
const LONGEST_DATUM = 250;
/** Characters. A longer sentence in a heading's tag is a lead, or a question in an interview. */
export const LONGEST_HEADING = 100;

function holdsData(table: Element): boolean {
  if (table.attributes['class']?.includes('infobox')) return true;
  if (table.attributes['role'] === 'presentation' || holds(table, TABLE)) return false;
  if (holds(table, TABLE_HEADS)) return true;
  const cells = descendantsOf(table).filter(({ name }) => name === 'td');
  return cells.length > 1 && cells.every((cell) => textOf(cell).trim().length < LONGEST_DATUM);
}

function holdsCaption(element: Element): boolean {
  const isMarked =
    element.name === 'figure'
      ? !holds(element, FIGURES_OF_TEXT)
      : CAPTION_CLASS.test(element.attributes['class'] ?? '');
  return isMarked && textOf(element).length < 4 * LONGEST_DATUM;
}

function holdsProse(element: Element, shortest: number): boolean {
  const text = spaced(textOf(element));
  return text.length >= shortest && endsSentence(text);
}

/** The kind that an element gives to all that it holds, where it stands in a block of kind `outer`. */
export function kindOf(element: Element, outer: BlockKind): BlockKind | undefined {
  const { name } = element;
  if (outer === 'table')
    return name === 'td' && holdsProse(element, LONGEST_DATUM) ? 'paragraph' : undefined;
  if (outer !== 'paragraph') return undefined;
  if (HEADINGS.has(name))
    return name !== 'h1' && holdsProse(element, LONGEST_HEADING) ? undefined : 'heading';
  if (name === 'table') return holdsData(element) ? 'table' : undefined;
  return CAPTIONS.has(name) || holdsCaption(element) ? 'caption' : undefined;
}
