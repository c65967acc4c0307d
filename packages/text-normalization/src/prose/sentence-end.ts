import type { Conventions } from './conventions.js';
import { endsInShortForm, isShortForm } from './short-forms.js';

/** Marks of other scripts, which have no second use in abbreviations or numbers. */
export const SURE_STOPS = '。！？｡؟۔।॥։።፧။។';
const SURE_STOP = new RegExp(`[${SURE_STOPS}]`);
const UNSPACED = /^[\u3040-\u30ff\u3400-\u9fff]/;
const LAST_WORD = /(?<![\p{L}\p{M}\p{N}])[\p{L}\p{N}][\p{L}\p{M}\p{N}.'’°]*$/u;
const NEXT_WORD = /^[\s"'`“‘„«»([¿¡—–_-]*([\p{L}\p{M}\p{N}]*)(\.?)/u;
/** Punctuation that cannot open a sentence, or that has no word after it. */
const NO_OPENING = /^\s*[,;:)]|^[\s\p{P}`]*$/u;
const ELLIPSIS = /^(?:…|\.\s?\.\s?\.)$/;
const SCORE_OR_DECIMAL = /\d[:,]\d+$/;
/** The Japanese particle that ties a quotation to its verb. */
const QUOTATIVE = /^[とっ]/;
const LOWER_CASE = /^\p{Ll}/u;
/** `“Why?” Vale asked.` is one sentence. */
const ATTRIBUTION =
  /^\s+(?:\p{Lu}[\p{L}\p{M}.'’-]*\s+){1,3}(?:said|says|asked|asks|cried|shouted|yelled|replied|exclaimed|demanded|wondered|whispered|snapped|called)\b(?![,:]?\s+(?:["“`]|that\b|the\b|he\b|she\b|it\b|they\b))/u;
/** A word of prose, where an address or a name in code would have more dots, slashes or brackets. */
const WORD_BEFORE = /(?:^|\s)["“‘(]?(?:[\p{L}\p{M}'’-]+|[$€£]?\d[\d,.]*\p{L}{0,2}%?)["”’)]?$/u;
const WORD_AFTER = /^“?(?:\p{Lu}\p{Ll}+(?:['’-]\p{L}+)?,?|[AI])\s/u;
const THREE_WORDS = /\S\s+\S+\s+\S/;
/** Few abbreviations are longer, and those in lower case are shorter still. */
const ABBREVIATION_LENGTH = 5;

export interface Stop {
  readonly marks: string;
  readonly closers: string;
  /** The end of the sentence so far, and the text after the closers. */
  readonly before: string;
  readonly after: string;
  readonly startedInLowerCase: boolean;
}

export function endsSentence(stop: Stop, conventions: Conventions): boolean {
  const { marks, closers, before, after } = stop;
  if (SURE_STOP.test(marks)) return !(closers && QUOTATIVE.test(after));
  if (UNSPACED.test(after)) return marks !== '.' || UNSPACED.test(before.slice(-1));
  if (!before || NO_OPENING.test(after)) return false;

  const [, next = '', nextStop = ''] = NEXT_WORD.exec(after) ?? [];
  const lowerCase = LOWER_CASE.test(next);
  const isInitial = nextStop !== '' && next.length === 1;
  const starter = !lowerCase && !isInitial && conventions.starters.has(next.toLowerCase());
  const word = lastWord(before);
  if (!/^\s/.test(after)) return lostItsSpace(stop, word, starter, conventions);
  // Before lower case, only a name or a quotation holds such a mark: `Yahoo! said`
  const casual = stop.startedInLowerCase || LOWER_CASE.test(word);
  if (/[!?]/.test(marks)) {
    if (lowerCase) return casual && !closers && !/^\s+[—–-]/.test(after);
    return !(closers && ATTRIBUTION.test(after));
  }
  if (ELLIPSIS.test(marks)) {
    // A quotation that breaks off is followed by its source: `"and so on ..." (Vale 12).`
    const isClosed = closers !== '' && !/^\s+\(/.test(after);
    return !lowerCase && (isClosed || (starter && next !== 'I'));
  }
  if (marks !== '.' || (closers && closers !== ')')) return !lowerCase;

  const lower = word.toLowerCase();
  const isInCapitals = word !== lower && word === word.toUpperCase();
  if (conventions.titles.has(lower) && !closers) return starter && isInCapitals;
  if (conventions.added?.has(word)) return starter;
  if (conventions.numbered.has(lower) && /^\s+\(?\d/.test(after)) return false;
  if (/^\d{1,2}$/.test(word)) {
    if (word === before) return false;
    if (conventions.dottedOrdinals && !SCORE_OR_DECIMAL.test(before)) return starter;
  }
  if (isShortForm(word, conventions)) {
    return !lowerCase && !isInitial && endsInShortForm(stop, word, starter, conventions);
  }
  if (!lowerCase) return true;
  if (closers) return false;
  const longest = casual ? ABBREVIATION_LENGTH - 2 : ABBREVIATION_LENGTH;
  return stop.startedInLowerCase || word.length > longest || /^i$|\p{Lu}/u.test(next);
}

/** Whether a stop before a letter ends a sentence, as in `at noon.Crowds came`, or is in a name. */
function lostItsSpace(stop: Stop, word: string, starter: boolean, conventions: Conventions) {
  const { marks, before, after } = stop;
  if (!WORD_AFTER.test(after)) return false;
  if (conventions.titles.has(word.toLowerCase()) || conventions.added?.has(word)) return false;
  if (ELLIPSIS.test(marks)) return starter && !/^I\b/.test(after);
  if (starter && /\p{Ll}{2}$/u.test(before)) return true;
  if (!WORD_BEFORE.test(before)) return false;
  if (marks !== '.') return true;
  if (isShortForm(word, conventions) || !THREE_WORDS.test(before)) return false;
  if (/^\d{1,2}$/.test(word)) return starter || !conventions.dottedOrdinals;
  if (starter || !/\p{L}$/u.test(before)) return true;
  // Code has names such as `http.Client`, but seldom a clause on both sides of their dot.
  const { grammar } = conventions;
  return grammar ? grammar.hasVerb(before) && grammar.opensClause(after) : /\p{Ll}{4}$/u.test(word);
}

const lastWord = (text: string) =>
  LAST_WORD.exec(text.slice(text.lastIndexOf(' ') + 1))?.[0].normalize() ?? '';
