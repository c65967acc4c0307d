const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** `Intl.Segmenter` is quadratic in the length of what it is given. */
const PIECE = /[^]{1,500}/gu;

let segmenter: Intl.Segmenter | undefined;

/** Whitespace-separated words, or segmented words in scripts that are written without spaces. */
export function countWords(text: string, start = 0, end = text.length): number {
  let words = 0;
  let inWord = false;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x9f && (code < 0x2010 || code > 0x2027)) return countAny(text.slice(start, end));
    const isSpace = code === 32 || (code >= 9 && code <= 13);
    if (!isSpace && !inWord) words++;
    inWord = !isSpace;
  }
  return words;
}

function countAny(text: string): number {
  const runs = text.match(/\S+/g) ?? [];
  if (!UNSPACED.test(text)) return runs.length;
  return runs.reduce((sum, run) => sum + (UNSPACED.test(run) ? countSegments(run) : 1), 0);
}

function countSegments(run: string): number {
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  let words = 0;
  for (const [piece] of run.matchAll(PIECE)) {
    for (const { isWordLike } of segmenter.segment(piece)) if (isWordLike) words++;
  }
  return Math.max(words, 1);
}
