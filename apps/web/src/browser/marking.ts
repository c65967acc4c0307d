import type { Keyword, Span } from '@sumwright/core';

export interface Mark {
  readonly span: Span;
  /** Where marks overlap, the first in the list wins. */
  readonly kind: string;
}

export interface Piece {
  readonly text: string;
  readonly kind?: string;
}

/** Cuts a stretch of a text at the edges of its marks. The pieces add up to the stretch. */
export function piecesOf(text: string, marks: readonly Mark[], [from, to]: Span): Piece[] {
  const inside = marks.flatMap(({ span }) => span).filter((edge) => edge > from && edge < to);
  const edges = [...new Set([from, to, ...inside])].sort((a, b) => a - b);
  return edges.slice(1).map((end, index) => {
    const start = edges[index];
    const mark = marks.find(({ span }) => span[0] <= start && end <= span[1]);
    return { text: text.slice(start, end), kind: mark?.kind };
  });
}

/** The last rank of each shade, darkest first. Ranks compare across recipes; weights do not. */
const SHADES = [5, 15, 30, 60];
export const SHADED_WORDS = SHADES[SHADES.length - 1];

/** A letter that would make a keyword part of a longer word. Some scripts have no such edges. */
const JOINING = String.raw`(?![\p{sc=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}])[\p{L}\p{M}\p{N}]`;
const EDGE = `(?:(?<!${JOINING})|(?!${JOINING}))`;

/** Gives a function that cuts the keywords out of a text, each as `shade-1` to `shade-4`. */
export function shaderOf(keywords: readonly Keyword[]): (text: string) => Piece[] {
  if (keywords.length === 0) return (text) => [{ text }];
  const ranks = new Map(keywords.map(({ word }, rank) => [word.toLowerCase(), rank]));
  const words = keywords
    .map(({ word }) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
    .sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`${EDGE}(${words.join('|')})${EDGE}`, 'giu');
  const shadeOf = (word: string) => {
    const rank = ranks.get(word.toLowerCase()) ?? SHADED_WORDS - 1;
    return `shade-${SHADES.findIndex((last) => rank < last) + 1}`;
  };
  // A split keeps the captured words, at the odd places.
  return (text) =>
    text
      .split(pattern)
      .map((part, at) => ({ text: part, kind: at % 2 ? shadeOf(part) : undefined }));
}
