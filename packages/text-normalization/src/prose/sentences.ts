import type { Span } from '@sumwright/core';
import type { Conventions } from './conventions.js';

/** Marks of other scripts, which have no second use in abbreviations or numbers. */
const SURE_STOPS = '。！？｡؟۔।॥։።፧။។';
export const STOPS = `.!?…${SURE_STOPS}`;
export const CLOSERS = `"'”’»›)\\]」』）】》`;

/** Stops, then what still belongs to their sentence: closing marks and footnote numbers. */
const ENDING = new RegExp(
  `([${STOPS}]+(?:\\s[.…]{1,4}(?![\\p{L}\\p{N}])){0,8})` +
    `((?:[${CLOSERS}]|[“‘«](?=\\s|$)|\\s[»”](?![\\p{L}\\p{N}])|\\s(?:''|")(?=\\s|$)|\\[\\d{1,3}\\]){0,8});?`,
  'gu',
);
const SURE_STOP = new RegExp(`[${SURE_STOPS}]`);
const UNSPACED = /^[\u3040-\u30ff\u3400-\u9fff]/;
const LAST_WORD = /(?<![\p{L}\p{M}\p{N}])[\p{L}\p{N}][\p{L}\p{M}\p{N}.'’]*$/u;
const NEXT_WORD = /^[\s"'`“‘„«»([¿¡—–_-]*([\p{L}\p{M}\p{N}]*)(\.?)/u;
const INITIALS = /^(?:\p{L}\p{M}*\.)*\p{L}\p{M}*$/u;
/** Punctuation that cannot open a sentence, or that has no word after it. */
const NO_OPENING = /^\s*[,;:)]|^[\s\p{P}`]*$/u;
const ELLIPSIS = /^(?:…|\.\s?\.\s?\.)$/;
const SCORE_OR_DECIMAL = /\d[:,]\d+$/;
const PLAIN_WORD = /^\p{Lu}\p{Ll}+\s/u;
/** The Japanese particle that ties a quotation to its verb. */
const QUOTATIVE = /^[とっ]/;
const LOWER_CASE = /^\p{Ll}/u;
/** `“Why?” Vale asked.` is one sentence. */
const ATTRIBUTION =
  /^\s+(?:\p{Lu}[\p{L}\p{M}.'’-]*\s+){1,3}(?:said|says|asked|asks|cried|shouted|yelled|replied|exclaimed|demanded|wondered|whispered|snapped|called)\b(?![,:]?\s+(?:["“`]|that\b|the\b|he\b|she\b|it\b|they\b))/u;
/** Characters on each side of a stop that the decision may read. */
const CONTEXT = 64;
/** Few abbreviations are longer, and those in lower case are shorter still. */
const ABBREVIATION_LENGTH = 5;

interface Stop {
  readonly marks: string;
  readonly closers: string;
  /** The end of the sentence so far, and the text after the closers. */
  readonly before: string;
  readonly after: string;
  readonly startedInLowerCase: boolean;
}

function endsSentence(stop: Stop, conventions: Conventions): boolean {
  const { marks, closers, before, after } = stop;
  if (SURE_STOP.test(marks)) return !(closers && QUOTATIVE.test(after));
  if (UNSPACED.test(after)) return marks !== '.' || UNSPACED.test(before.slice(-1));
  if (!before || NO_OPENING.test(after)) return false;

  const [, next = '', nextStop = ''] = NEXT_WORD.exec(after) ?? [];
  const lowerCase = LOWER_CASE.test(next);
  const isInitial = nextStop !== '' && next.length === 1;
  const starter = !lowerCase && !isInitial && conventions.starters.has(next.toLowerCase());
  // The space was lost: `It ended.The next day`
  if (!/^\s/.test(after)) return starter && /\p{Ll}{2}$/u.test(before) && PLAIN_WORD.test(after);
  const word = lastWord(before);
  // Before lower case, only a name or a quotation holds such a mark: `Yahoo! said`
  const casual = stop.startedInLowerCase || LOWER_CASE.test(word);
  if (/[!?]/.test(marks)) {
    if (lowerCase) return casual && !closers && !/^\s+[—–-]/.test(after);
    return !(closers && ATTRIBUTION.test(after));
  }
  if (ELLIPSIS.test(marks)) return !lowerCase && (closers !== '' || (starter && next !== 'I'));
  if (marks !== '.' || (closers && closers !== ')')) return !lowerCase;

  const lower = word.toLowerCase();
  const isInCapitals = word !== lower && word === word.toUpperCase();
  if (conventions.titles.has(lower) && !closers) return starter && isInCapitals;
  if (conventions.numbered.has(lower) && /^\s+\(?\d/.test(after)) return false;
  if (/^\d{1,2}$/.test(word)) {
    if (word === before) return false;
    if (conventions.dottedOrdinals && !SCORE_OR_DECIMAL.test(before)) return starter;
  }
  if (isShortForm(word, conventions)) return starter;
  if (!lowerCase) return true;
  if (closers) return false;
  const longest = casual ? ABBREVIATION_LENGTH - 2 : ABBREVIATION_LENGTH;
  return stop.startedInLowerCase || word.length > longest || /^i$|\p{Lu}/u.test(next);
}

const lastWord = (text: string) =>
  LAST_WORD.exec(text.slice(text.lastIndexOf(' ') + 1))?.[0].normalize() ?? '';

/** An abbreviation that is also a word is listed with its capital: `Mass.` */
const isShortForm = (word: string, { abbreviations }: Conventions) =>
  INITIALS.test(word) || abbreviations.has(word.toLowerCase()) || abbreviations.has(word);

/** The sentences of one paragraph, without the white space around them. */
export function sentencesIn(text: string, [from, to]: Span, conventions: Conventions): Span[] {
  const paragraph = text.slice(from, to).trimEnd();
  const sentences: Span[] = [];
  let start = skipSpace(paragraph, 0);
  ENDING.lastIndex = start;
  for (let match; (match = ENDING.exec(paragraph));) {
    const end = ENDING.lastIndex;
    if (end === paragraph.length) break;
    const stop = {
      marks: match[1],
      closers: match[2],
      before: paragraph.slice(Math.max(start, match.index - CONTEXT), match.index),
      after: paragraph.slice(end, end + CONTEXT),
      startedInLowerCase: LOWER_CASE.test(paragraph[start]),
    };
    if (!endsSentence(stop, conventions)) continue;
    sentences.push([from + start, from + end]);
    start = skipSpace(paragraph, end);
  }
  if (start < paragraph.length) sentences.push([from + start, from + paragraph.length]);
  return sentences;
}

const SPACE = /\s*/y;

export function skipSpace(text: string, at: number): number {
  SPACE.lastIndex = at;
  return SPACE.test(text) ? SPACE.lastIndex : at;
}

const FINISHED = new RegExp(`[${STOPS}][${CLOSERS}“«;\\s]*(?:\\[\\d+\\])*$`);

/** Whether a text closes with a full stop or its like. */
export const isFinished = (text: string): boolean => FINISHED.test(text.slice(-12));
