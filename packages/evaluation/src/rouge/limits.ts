import { type Alphabet, spaceWords } from './alphabets.js';

const ASCII_SPACE = /[ \t-\r]+/;
const UTF8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** The first `limit` words. As in the script, space at the start of a sentence counts as a word. */
export function firstWords(sentences: readonly string[], limit: number): string[] {
  const kept: string[] = [];
  let left = limit;
  for (const sentence of sentences) {
    const words = sentence.split(ASCII_SPACE);
    while (words.at(-1) === '') words.pop();
    if (words.length >= left) return [...kept, words.slice(0, left).join(' ')];
    kept.push(sentence);
    left -= words.length;
  }
  return kept;
}

/** A text, with one sentence a line, as ROUGE reads it under a limit in words. */
export function cutToWords(text: string, limit: number, alphabet: Alphabet = 'ascii'): string {
  const lines = text.split('\n');
  return firstWords(alphabet === 'unicode' ? lines.map(spaceWords) : lines, limit).join('\n');
}

/**
 * The first `limit` bytes, not counting line ends. For ROUGE-L and ROUGE-W the script starts the
 * count again at each sentence, which `cumulative: false` repeats.
 */
export function firstBytes(
  sentences: readonly string[],
  limit: number,
  { encoding, cumulative }: { encoding: 'utf8' | 'latin1'; cumulative: boolean },
): string[] {
  const kept: string[] = [];
  let left = limit;
  for (const sentence of sentences) {
    // In Latin-1 a character is a byte.
    const bytes = encoding === 'utf8' ? new TextEncoder().encode(sentence) : sentence;
    if (bytes.length >= left) {
      const cut = bytes.slice(0, left);
      return [...kept, typeof cut === 'string' ? cut : UTF8.decode(cut)];
    }
    kept.push(sentence);
    if (cumulative) left -= bytes.length;
  }
  return kept;
}
