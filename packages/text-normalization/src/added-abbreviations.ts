import { z } from '@sumwright/core';
import type { Language } from './analyze.js';
import type { Token } from './words/run-table.js';

/** An option of both normalizers. */
export const abbreviations = z
  .array(
    z.string().regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}.'’°]*$/u, 'expected one word, such as "Dpty."'),
  )
  .default([])
  .describe('Further abbreviations, such as `Dpty.`, whose stop does not end a sentence.');

/** As in a dictionary, a word in lower case stands for its capitalized form too, but not the reverse. */
const spellingsOf = (word: string) => [
  word,
  word[0].toUpperCase() + word.slice(1),
  word.toUpperCase(),
];

export function withAbbreviations<Kind extends Token>(
  language: Language<Kind>,
  words: readonly string[],
): Language<Kind> {
  if (words.length === 0) return language;
  const added = new Set(words.flatMap((word) => spellingsOf(word.normalize().replace(/\.$/, ''))));
  return { ...language, conventions: { ...language.conventions, added } };
}
