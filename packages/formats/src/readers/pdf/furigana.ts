/** A piece of a page as pdf.js gives it, with `y` running up. */
interface Item {
  readonly str: string;
  readonly transform: readonly number[];
  readonly width: number;
  readonly height: number;
}

const KANA = /^[\u3041-\u30ff][\u3041-\u30ff ]*$/;
/** Furigana are about half the size of their word, and are drawn within so many pieces of it. */
const LARGEST = 0.65;
const NEAR = 100;

function standsOver(kana: Item, word: Item): boolean {
  const [x, y] = [4, 5].map((at) => kana.transform[at] - word.transform[at]);
  const overlaps = x < word.width && x > -kana.width;
  return overlaps && y > 0.6 * word.height && y < 1.4 * word.height;
}

/** Drops the small kana that give a word's reading, which would break its line. */
export function withoutFurigana<Entry extends Item | { type: string }>(entries: readonly Entry[]) {
  return entries.filter((entry, at) => {
    if (!('str' in entry) || !KANA.test(entry.str)) return true;
    return !entries
      .slice(Math.max(0, at - NEAR), at + NEAR)
      .some(
        (word) => 'str' in word && entry.height < LARGEST * word.height && standsOver(entry, word),
      );
  });
}
