import type { Document } from '@sumwright/core';
import { isFinished } from './sentences.js';

/** A paragraph of plain text, less its bullet, label or hash marks. */
export interface PlainBlock {
  readonly start: number;
  end: number;
  readonly kind: 'paragraph' | 'item' | 'turn' | 'heading';
  readonly speaker?: string;
  /** Of a heading that hash marks announce. */
  readonly level?: number;
}

/** Characters. */
const LONGEST_HEADING = 150;
/** A title, a subtitle, a byline and a date. */
const MOST_IN_A_ROW = 4;
/** An article has at least this many characters of prose for each one in a heading. */
const PROSE_TO_HEADINGS = 3;
/** It starts in lower case, breaks off, or is all a quotation. */
const PART_OF_PROSE = /^[^\p{L}\d]*\p{Ll}+(?!\p{L})|[,;:—–-]["'”’]*$|^["“`].*["”']$/u;
/** No headline starts with a pronoun, has `The ... is`, uses the past of `be`, or holds a stop. */
const PLAIN_SENTENCE =
  /^(?:I|We|You|He|She|It|They|There|Please|Let)\b|^(?:The|This|That|Our|My)\s.*\b(?:is|are|has|have)\s|^(?!Wh|How).*\s(?:was|were|had)\s|\p{Ll}{4}[.!?]\s|。/u;
/** A headline may be a whole clause. Further down, a clause is more likely a note than a heading. */
const CLAUSE =
  /\p{Ll}{2}ed\s|n['’]t\s|\s(?:is|are|has|have|will|can|should|must|I|we|he|she|it|they|us|them)(?:\s|$)|[^]{60}/u;

export const isTitleCase = (text: string): boolean =>
  /^\P{L}*\p{Lu}/u.test(text) &&
  !/\s(?!with\b|from\b|into\b|over\b)\p{Ll}[\p{L}\p{M}]{3}|\s\p{Ll}+\P{L}*$/u.test(text) &&
  (text.match(/\s\p{Ll}/gu)?.length ?? 0) <= (text.match(/\s\p{Lu}/gu)?.length ?? 0);

function looksLikeHeading(text: string, atTop: boolean): boolean {
  if (text.length > LONGEST_HEADING || PART_OF_PROSE.test(text)) return false;
  if (!isFinished(text)) {
    return isTitleCase(text) || !(PLAIN_SENTENCE.test(text) || (!atTop && CLAUSE.test(text)));
  }
  return atTop && /^\p{Lu}\p{Ll}*(?: [^\s.]+){3,}[?!]$/u.test(text) && isTitleCase(text);
}

/** Marks titles and headings: short unfinished lines above prose that is punctuated. */
export function withHeadings({ text, title }: Document, blocks: PlainBlock[]): PlainBlock[] {
  const asProse = () =>
    blocks.map((block): PlainBlock =>
      block.kind === 'heading' ? { ...block, kind: 'paragraph' } : block,
    );
  if (blocks.length < 2) return asProse();
  const texts = blocks.map(({ start, end }) => text.slice(start, end));
  const isProse = (at: number) =>
    blocks[at].kind !== 'paragraph' || texts[at].length > LONGEST_HEADING || isFinished(texts[at]);
  const suspects = new Set<number>();
  let suspectLength = 0;
  let proseLength = 0;
  // Going upwards: how many more headings may stand above the prose that was last passed.
  let room = 0;
  for (let at = blocks.length - 1; at >= 0; at--) {
    const { kind } = blocks[at];
    const own = texts[at];
    if (kind === 'heading') continue;
    if (kind === 'paragraph' && room > 0 && looksLikeHeading(own, at === 0)) {
      suspects.add(at);
      suspectLength += own.length;
      room--;
    } else {
      if (isProse(at)) proseLength += own.length;
      const continues = kind === 'paragraph' && /^\p{Ll}+\s/u.test(own);
      if (continues) room = 0;
      else room = isProse(at) ? MOST_IN_A_ROW : room - 1;
    }
  }
  const isArticle = proseLength >= PROSE_TO_HEADINGS * suspectLength;
  const isHeading = (at: number) =>
    blocks[at].kind === 'heading' ||
    (at === 0 && texts[0] === title?.trim() && !texts[0].endsWith('.')) ||
    (suspects.has(at) && (isArticle || (at === 0 && isProse(1)) || isTitleCase(texts[at])));
  if (blocks.every((_, at) => isHeading(at))) return asProse();
  return blocks.map((block, at) => (isHeading(at) ? { ...block, kind: 'heading' } : block));
}
