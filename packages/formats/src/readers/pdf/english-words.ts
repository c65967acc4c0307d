import { readFileSync } from 'node:fs';
import wordListPath from 'word-list';

/** English words in lower case, sorted, one a line. */
let dictionary: string | undefined;

export function isEnglish(word: string): boolean {
  dictionary ??= `\n${readFileSync(wordListPath, 'latin1')}\n`;
  let [low, high] = [1, dictionary.length];
  while (low < high) {
    const start = dictionary.lastIndexOf('\n', ((low + high) >>> 1) - 1) + 1;
    const end = dictionary.indexOf('\n', start);
    const entry = dictionary.slice(start, end);
    if (entry === word) return true;
    if (entry < word) low = end + 1;
    else high = start;
  }
  return false;
}
