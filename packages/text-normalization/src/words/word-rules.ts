import { WordClass, type WordRules } from '@sumwright/core';
import { remembered } from './remembered.js';

/** Longer strings are addresses or data, which have no stem. */
const LONGEST_WORD = 48;
const PLAIN = /^[ -&(-_a-~]*$/;
const HAS_LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** One spelling for what editors and keyboards write in several ways. */
export function wordOf(form: string): string {
  if (PLAIN.test(form)) return form.toLowerCase();
  const word = form
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/``|''|[“”„‟]/g, '"')
    .replace(/[`´‘’‚ʼ]/g, "'")
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[…\ufb00-\ufb06\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .toLowerCase()
    .replaceAll('i\u0307', 'i')
    .normalize();
  return word || form;
}

export function wordRules(
  stopWords: Pick<ReadonlySet<string>, 'has'>,
  stem: (word: string) => string = (word) => word,
): WordRules {
  const cachedStem = remembered(stem);
  return {
    wordOf,
    stemOf: (word) => (word.length > LONGEST_WORD ? word : cachedStem(word) || word),
    classOf(word) {
      if (stopWords.has(word)) return WordClass.STOP;
      return HAS_LETTER_OR_DIGIT.test(word) ? WordClass.CONTENT : WordClass.PUNCTUATION;
    },
  };
}
