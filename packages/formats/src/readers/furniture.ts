/** Paragraphs that stand around an article's prose, and that no format marks as such. */
import type { Block } from '@sumwright/core';
import { endsSentence } from './prose.js';

const NAME = String.raw`\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){1,3}`;
const BYLINE = new RegExp(`^(?:By|BY|Written by) ${NAME}(?:$|, | and | in | \\| )`, 'u');

const LABELS = [
  /^(?:Story continues (?:below|after) )?advertisement$|^\d+[ -]min(?:ute)? read$/i,
  /^(?:Read (?:more|also|next)|Also read|Related(?: stor(?:y|ies)| articles?)?|See also|Main articles?):/i,
  /^\(?(?:Additional r|R)eporting by \p{Lu}/u,
  /^(?:©|Copyright (?:©|\([cC]\)|\d{4}))/,
  // A time stamp has no words but those of a date, unlike "Published in 1859, the book sold out."
  /^(?=.*\d)(?:Published|Posted|Updated|Last (?:updated|modified))(?:[\s:,./|·-]+(?:\d\w*|\p{Lu}\p{L}*|on|at|by|in|[ap]\.?m|hours?|minutes?|days?|ago))+\.?$/u,
];
/** Characters. */
const LONGEST_LABEL = 160;

const REFERENCES =
  /^[\d.\s]*(?:references|bibliography|works cited|further reading|literatur(?:verzeichnis)?|références|bibliographie|referencias|bibliografía|参考文献)\W*$/i;
/** What tells an entry from the prose under "References" in a programmer's manual. */
const ENTRY = /\b(?:1[5-9]|20)\d\d[a-z]?\b|https?:|\b(?:ISBN|doi)\b/;

const isLabel = (text: string) =>
  text.length <= LONGEST_LABEL &&
  ((BYLINE.test(text) && !endsSentence(text)) || LABELS.some((label) => label.test(text)));

/** Makes captions of bylines, time stamps, pointers to other pages, and lists of references. */
export function withFurnitureMarked(text: string, blocks: readonly Block[]): Block[] {
  let inReferences = false;
  return blocks.map((block) => {
    const own = text.slice(block.start, block.end);
    if (block.kind === 'heading') inReferences = REFERENCES.test(own);
    if (block.kind !== 'paragraph') return block;
    return (inReferences && ENTRY.test(own)) || isLabel(own)
      ? { ...block, kind: 'caption' }
      : block;
  });
}
