import type { Normalizer } from '@sumwright/core';
import { NAME_TAGS, type NamedText } from '@sumwright/syntax/fit';
import { align, tabularSentences } from './alignment.js';

/** IOB2 files keep no spacing, and the normalizer's tokens depend on it. */
const CLINGS_LEFT = /^(?:['’](?:s|d|m|re|ve|ll)|n['’]t|[-,.;:!?)])$/i;
const CLINGS_RIGHT = /^[-($]$/;

/** Carries IOB2 tags over to the normalizer's tokens. */
export function readNamedText(text: string, normalize: Normalizer): NamedText {
  const sentences = tabularSentences(text).map((rows) =>
    rows.map(([form, tag], index) => ({
      form,
      spaceAfter: !CLINGS_RIGHT.test(form) && !CLINGS_LEFT.test(rows[index + 1]?.[0] ?? ''),
      tag: NAME_TAGS.findIndex((known) => known === tag),
    })),
  );
  const words = sentences.flat();
  const { analysis, overlaps } = align(sentences, normalize);
  const tags = new Uint8Array(overlaps.length);
  overlaps.forEach(([first], token) => {
    const { tag } = words[first];
    if (tag <= 0) return;
    const inside = tag + (tag % 2);
    const isPiece = token > 0 && overlaps[token - 1][0] === first;
    const followsName = tags[token - 1] === inside || tags[token - 1] === inside - 1;
    tags[token] = (tag === inside || isPiece) && followsName ? inside : inside - 1;
  });
  return { analysis, tags };
}
