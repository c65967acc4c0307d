import { endsSentence } from '../prose.js';
import { type Element, holds, tags, textOf } from './element.js';

export interface Part {
  readonly kind: 'paragraph' | 'code';
  readonly text: string;
}

const CODE = tags('code samp kbd');
const CODE_CLASS = /lang|code|highlight|brush|syntax|source|console|prettyprint/i;
const PLAIN_WORD = /^["“‘'([]*\p{L}[\p{L}\p{M}'’-]*["”’')\].,;:!?]*$/u;
/** Columns, a comment, a prompt, or the end of a statement. */
const LAYOUT = /\S {4,}\S|^[ \t]*(?:[#$%>]|\/[/*])|[{}=][ \t]*$|\);[ \t]*$/m;
/** Of a paragraph's words, this share is plain; and of a text's characters, that share is in paragraphs. */
const [PLAIN_SHARE, PROSE_SHARE] = [0.75, 0.25];
/** Words in a paragraph that ends a sentence, and in one that a page break may have cut. */
const [FEWEST, FEWEST_IF_CUT] = [5, 25];

function isProse(text: string): boolean {
  const words = text.match(/\S+/g) ?? [];
  if (words.length < (endsSentence(text) ? FEWEST : FEWEST_IF_CUT) || LAYOUT.test(text))
    return false;
  return words.filter((word) => PLAIN_WORD.test(word)).length >= PLAIN_SHARE * words.length;
}

/** Standards, mail archives and notices are plain text in `pre`: paragraphs between blank lines. */
export function partsOf(pre: Element): Part[] {
  const text = textOf(pre);
  const whole: Part[] = [{ kind: 'code', text }];
  const names = `${pre.attributes['class']} ${pre.parent?.attributes['class']}`;
  if (holds(pre, CODE) || CODE_CLASS.test(names)) return whole;
  const parts = text
    .split(/\n[ \t\r]*\n/)
    .map((part): Part => ({ kind: isProse(part.trimEnd()) ? 'paragraph' : 'code', text: part }));
  const prose = parts.reduce((sum, part) => sum + (part.kind === 'code' ? 0 : part.text.length), 0);
  return prose >= PROSE_SHARE * text.length ? parts : whole;
}
