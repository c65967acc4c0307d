import type { Span } from '@sumwright/core';
import { defineCutter } from './cutter.js';
import type { ParsedSentence } from './parsed-sentence.js';
import { parentheticalFinder } from './parentheticals.js';
import { QUALIFIERS, REPORTING } from './qualifiers.js';

const GLOSSED_TAGS = ['NOUN', 'PROPN', 'NUM', 'SYM'];
/** After any other tag, the closing dash may stand in for a comma that the sentence needs. */
const RESUMING_TAGS = ['VBD', 'VBP', 'AUX', 'VB', 'TO', 'ADP', 'CCONJ'];

export const asides = defineCutter({
  name: 'asides',
  description: 'Removes the parentheticals that qualify nothing.',
  optional: false,
  versions(analysis) {
    const find = parentheticalFinder(analysis);
    return (sentence) => [find(sentence.index).filter((range) => isAside(sentence, range))];
  },
});

function isAside(sentence: ParsedSentence, [from, to]: Span): boolean {
  if (sentence.holds(QUALIFIERS, [from, to])) return false;
  const holdsRoot = sentence.root >= from && sentence.root < to;
  // "(in 1990 prices)" says how to read a statement, and a verb may agree with "(and Vale)".
  const isBound = ['ADP', 'SCONJ', 'WRB', 'CCONJ'].includes(sentence.tag(from + 1));
  const describesSource = REPORTING.has(sentence.word(to));
  // Elsewhere than after a noun or number, brackets may hold an editor's words: "stop (them) from".
  const isGloss = from > sentence.first && GLOSSED_TAGS.includes(sentence.tag(from - 1));
  if (holdsRoot || isBound || describesSource || !isGloss) return false;
  if (sentence.word(from) === '(') return !isReference(sentence, [from, to]);
  return sentence.isDetachable([from, to]) && RESUMING_TAGS.includes(sentence.tag(to));
}

/** Brackets that hold a citation, a number in a list, or part of a telephone number. */
function isReference(sentence: ParsedSentence, [from, to]: Span): boolean {
  const closesClause = to > sentence.last || ['.', ';'].includes(sentence.word(to));
  const mayNameSource =
    sentence.isCapitalized(from + 1) || sentence.holds(REPORTING) || sentence.find('"').length > 0;
  const isLabel = to - from === 3 && /^(?:\d{1,3}|[a-z]|[ivx]+)$/.test(sentence.word(from + 1));
  const isAuthorAndYear = sentence.isCapitalized(from + 1) && /^\d{4}/.test(sentence.word(to - 2));
  return isLabel || isAuthorAndYear || (closesClause && mayNameSource);
}
