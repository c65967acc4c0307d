import { EntityType, type Normalizer } from '@sumwright/core';
import type { Mention, NamedText } from '@sumwright/syntax/fit';
import { align, tabularSentences } from './alignment.js';

/** IOB2 files keep no spacing, and the normalizer's tokens depend on it. */
const CLINGS_LEFT = /^(?:['’](?:s|d|m|re|ve|ll)|n['’]t|[-,.;:!?)])$/i;
const CLINGS_RIGHT = /^[-($]$/;

const TYPES = new Map([
  ['PER', EntityType.PERSON],
  ['ORG', EntityType.ORGANIZATION],
  ['LOC', EntityType.LOCATION],
]);

/** Carries IOB2 tags over to the normalizer's tokens, for the first `limit` sentences. */
export function readNamedText(text: string, normalize: Normalizer, limit = Infinity): NamedText {
  const sentences = tabularSentences(text, 2)
    .slice(0, limit)
    .map((rows) =>
      rows.map(([form, tag], index) => ({
        form,
        spaceAfter: !CLINGS_RIGHT.test(form) && !CLINGS_LEFT.test(rows[index + 1]?.[0] ?? ''),
        type: TYPES.get(tag.slice(2)),
        begins: tag.startsWith('B'),
      })),
    );
  const words = sentences.flat();
  const { analysis, overlaps } = align(sentences, normalize);
  const names: Mention[] = [];
  overlaps.forEach(([first], token) => {
    const { type, begins } = words[first];
    if (!type) return;
    const previous = names.at(-1);
    const isPiece = token > 0 && overlaps[token - 1][0] === first;
    if (previous?.end === token && previous.type === type && (isPiece || !begins)) {
      names[names.length - 1] = { ...previous, end: token + 1 };
    } else names.push({ start: token, end: token + 1, type });
  });
  return { analysis, names };
}
