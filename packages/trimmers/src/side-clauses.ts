import type { Span } from '@sumwright/core';
import { defineCutter } from './cutter.js';
import type { ParsedSentence } from './parsed-sentence.js';
import { NEGATING, QUALIFIERS, REPORTING, wordSet } from './qualifiers.js';

const RELATIVES = wordSet('who which whose where');
const COPULAS = wordSet("is was 's");
const ARTICLES = wordSet('a an the');
const INDEFINITE = wordSet('a an');
/** Tokens from "said" or "according" to the end of the name that follows. */
const LONGEST_SOURCE = 8;
const AGE = /^\d\d?$/;

export const sideClauses = defineCutter({
  name: 'side-clauses',
  description: 'Offers sentences without the clauses and appositions that commas set off.',
  optional: true,
  versions: () => (sentence) => {
    const commas = sentence.find(',');
    const cuts = [
      ...commas.slice(1).flatMap((close, index) => afterSubject(sentence, commas[index], close)),
      ...commas.slice(-1).flatMap((comma) => atEnd(sentence, comma)),
    ].filter((cut) => !sentence.holds(QUALIFIERS, cut) && sentence.isDetachable(cut));
    const singly = cuts.length > 1 ? cuts.map((cut) => [cut]) : [];
    return [cuts, ...singly];
  },
});

/** What the words alone say of a relative clause or an apposition, which spares most sentences a parse. */
function mayOpenSide(sentence: ParsedSentence, [comma, end]: Span, articles: ReadonlySet<string>) {
  const opener = sentence.word(comma + 1);
  const isOpener =
    RELATIVES.has(opener) || (articles.has(opener) && sentence.isCapitalized(comma - 1));
  return isOpener && !sentence.holds(QUALIFIERS, [comma, end]);
}

/** "Vale, who chairs the board, resigned": a subject before and its verb after prove the bounds. */
function afterSubject(sentence: ParsedSentence, open: number, close: number): Span[] {
  if (
    !mayOpenSide(sentence, [open, close], ARTICLES) &&
    !(close === open + 2 && AGE.test(sentence.word(open + 1)))
  )
    return [];
  const tops = sentence.tops([open + 1, close]);
  if (tops.length !== 1 || !sentence.isFinite(close + 1)) return [];
  const verb = ['aux', 'cop'].includes(sentence.relation(close + 1))
    ? sentence.head(close + 1)
    : close + 1;
  const subject = sentence.dependent(verb, 'nsubj');
  if (subject === undefined || subject > open) return [];
  // In "The plan, said Vale, its author, is dead", the closing comma has two jobs.
  if (sentence.holds(REPORTING, [subject - LONGEST_SOURCE, subject])) return [];
  const isPlainSubject =
    sentence.find(',', [subject, open]).length === 0 && sentence.tag(subject) !== 'PRON';
  const opener = sentence.word(open + 1);
  const isName = sentence.tag(open - 1) === 'PROPN';
  const isAge = isName && close === open + 2 && AGE.test(opener);
  // Who a source is belongs to what the source says.
  const isSource =
    QUALIFIERS.has(sentence.word(verb)) || sentence.dependent(verb, 'ccomp') !== undefined;
  const isRelative = RELATIVES.has(opener) && sentence.relation(tops[0]) === 'acl:relcl';
  const isApposition = isName && ARTICLES.has(opener) && sentence.relation(tops[0]) === 'appos';
  const isSide = isAge || (!isSource && (isRelative || isApposition));
  return isPlainSubject && isSide ? [[open, close + 1]] : [];
}

/** "..., which opened in 1990.", "..., leaving two dead." or "..., a port in the north." */
function atEnd(sentence: ParsedSentence, comma: number): Span[] {
  const { first, last } = sentence;
  const opener = sentence.word(comma + 1);
  const describesSource =
    sentence.holds(REPORTING, [comma - LONGEST_SOURCE, comma]) || sentence.find('"').length > 0;
  const mayBeSide =
    opener.endsWith('ing') ||
    (!describesSource && mayOpenSide(sentence, [comma, last], INDEFINITE));
  if (sentence.word(last) !== '.' || !mayBeSide) return [];
  const { root } = sentence;
  const tops = sentence.tops([comma + 1, last]);
  if (tops.length !== 1) return [];
  if (!sentence.isStatement(root, [first, comma])) return [];
  // A clause that reports a thought or a saying tends to explain what came before.
  if (sentence.dependent(tops[0], 'ccomp') !== undefined) return [];
  const [top] = tops;
  const relation = sentence.relation(top);
  // In "It was Vale, the mayor, who paid", the last clause is the point.
  const isCleft = sentence.find('it').some((it) => COPULAS.has(sentence.word(it + 1)));
  const isRelative = RELATIVES.has(opener) && ['acl:relcl', 'advcl'].includes(relation) && !isCleft;
  // After an earlier comma, this one may close an insert, and what follows may be needed.
  const isOnlyComma = sentence.find(',', [root, comma]).length === 0;
  // After "were", such words may be items of a list; after "not", they may be what is denied.
  const isEvent = sentence.dependent(root, 'cop') === undefined && !sentence.holds(NEGATING);
  const isListItem =
    sentence.tag(comma - 1) === 'ADJ' ||
    sentence.word(comma - 1).endsWith('ing') ||
    sentence.tag(comma + 2) === 'CCONJ';
  const isParticipial =
    top === comma + 1 &&
    sentence.tag(top) === 'VBG' &&
    relation === 'advcl' &&
    isOnlyComma &&
    isEvent &&
    !isListItem;
  const isApposition =
    INDEFINITE.has(opener) &&
    relation === 'appos' &&
    sentence.tag(comma - 1) === 'PROPN' &&
    isOnlyComma &&
    sentence.find('and', [comma, last]).length === 0;
  const isSide = isParticipial || (!describesSource && (isRelative || isApposition));
  return isSide ? [sentence.tailFrom(comma)] : [];
}
