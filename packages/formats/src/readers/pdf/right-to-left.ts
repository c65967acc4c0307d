/** Some text of a line, or a space, with the place of its middle. */
export interface Piece {
  readonly text: string;
  readonly x: number;
}

export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LEFT_TO_RIGHT = /[\p{Script=Latin}\p{Nd}]/u;

const MIRRORS = '()[]«»';
/** Brackets are drawn as their mirror images, so that one which closes stands before a word. */
const MIRRORED = /(?<!\S)[)\]»](?=[\p{L}\p{N}])|(?<=\S)[([«](?![\p{L}\p{N}])/gu;

/**
 * A line of Arabic or Hebrew in reading order. Browsers draw it from the left, a letter at a time,
 * and in the forms that letters take when joined. Numbers and Latin words keep their direction.
 */
export function readRightToLeft(pieces: readonly Piece[]): string {
  let text = '';
  let leftToRight = '';
  let neutral = '';
  const reversed = (marks: string) => [...marks].reverse().join('');
  for (const { text: piece } of pieces.toSorted((a, b) => b.x - a.x)) {
    if (RIGHT_TO_LEFT.test(piece)) {
      text += leftToRight + neutral + piece;
      leftToRight = neutral = '';
    } else if (LEFT_TO_RIGHT.test(piece)) {
      if (leftToRight === '') text += neutral;
      leftToRight = leftToRight === '' ? piece : piece + reversed(neutral) + leftToRight;
      neutral = '';
    } else neutral += reversed(piece);
  }
  return (text + leftToRight + neutral)
    .normalize('NFKC')
    .trim()
    .replace(MIRRORED, (mark) => MIRRORS[MIRRORS.indexOf(mark) ^ 1]);
}
