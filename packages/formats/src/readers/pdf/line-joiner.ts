import { UNSPACED } from '../prose.js';
import { isEnglish } from './english-words.js';

const BROKEN_WORD = /([\p{L}\d-]*[\p{L}\d])[-\u2010]$/u;

/**
 * Makes a function that ends a line so that the next one can follow it. A hyphen at the end goes
 * where it split a word (`har-bour`), and stays where it belongs to one (`long-term`): the
 * document's own spelling decides, and then a dictionary.
 */
export function lineJoiner(texts: readonly string[]): (line: string, next: string) => string {
  let spellings: Set<string> | undefined;
  const isUsed = (word: string) => {
    if (!spellings) {
      spellings = new Set();
      for (const text of texts) {
        for (const found of text.toLowerCase().match(/[\p{L}-]+/gu) ?? []) spellings.add(found);
      }
    }
    return spellings.has(word);
  };

  function keepsHyphen(before: string, after: string): boolean {
    const isInCapitals = !/\p{Ll}/u.test(before + after);
    if (/\d/.test(before) || (!/^\p{Ll}/u.test(after) && !isInCapitals)) return true;
    const [left, right] = [before, after].map((half) => half.toLowerCase());
    if (isUsed(`${left}-${right}`)) return true;
    const [first, second] = [left.replace(/^.*-/, ''), right.replace(/-.*$/, '')];
    if (isUsed(first + second) || isEnglish(first + second)) return false;
    return right === '' || (isEnglish(first) && isEnglish(second));
  }

  return (line, next) => {
    if (line.endsWith('\u00ad')) return line.slice(0, -1);
    const tail = line.slice(-60);
    const before = /[-\u2010]$/.test(tail) ? BROKEN_WORD.exec(tail)?.[1] : undefined;
    if (before === undefined)
      return UNSPACED.test(tail.slice(-1)) || /\S[—–/]$/.test(tail) ? line : `${line} `;
    const after = /^[\p{L}-]*/u.exec(next)?.[0] ?? '';
    // As in "short- and long-term".
    if (/^(?:and|und|oder)$/.test(after) && !isEnglish(before + after)) return `${line} `;
    return line.slice(0, -1) + (keepsHyphen(before, after) ? '-' : '');
  };
}
