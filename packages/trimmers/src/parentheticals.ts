import { type Analysis, defineTrimmer, type Span, WordClass } from '@sumwright/core';

/** News wires write a dash as two hyphens or as an underscore. */
const DASH = /^(?:-{1,3}|[_–—―])$/;
/** The dashes that need no space around them. The others also join words and numbers. */
const LONG_DASH = /^(?:-{2,3}|[—―])$/;
/** What may follow a bracket with no space, and still reads well when the bracket is gone. */
const PAUSE = /^[.,;:!?]$/;
const MARK = new RegExp(`^[()";]$|${DASH.source}`);
const DIGIT = /\d/;

/** Fisher and Roark 2008, section 2.3. */
export const parentheticals = defineTrimmer({
  name: 'parentheticals',
  description: 'Removes what stands between parentheses or a pair of dashes.',
  trim({ analysis }) {
    const find = parentheticalFinder(analysis);
    const holdsWord = ([from, to]: Span) =>
      analysis.tokens.word
        .subarray(from, to)
        .some((word) => analysis.words.class[word] !== WordClass.PUNCTUATION);
    return (candidate) => {
      const trimmed = candidate.without(find(candidate.sentence));
      return [trimmed === candidate || trimmed.ranges.some(holdsWord) ? trimmed : candidate];
    };
  },
});

/** Gives each parenthetical of a sentence, with its marks, as a range of token indices. */
export function parentheticalFinder(analysis: Analysis): (sentence: number) => Span[] {
  const { tokens, words, sentences } = analysis;
  const isMark = words.class.map(
    (kind, word) => +(kind === WordClass.PUNCTUATION && MARK.test(words.text[word])),
  );
  const textOf = (token: number) => words.text[tokens.word[token]];
  const isSpacedFromNext = (token: number) => tokens.end[token] < tokens.start[token + 1];

  function isDash(token: number): boolean {
    if (!DASH.test(textOf(token))) return false;
    if (DIGIT.test(textOf(token - 1).slice(-1)) && DIGIT.test(textOf(token + 1)[0])) return false;
    return (
      LONG_DASH.test(textOf(token)) || (isSpacedFromNext(token - 1) && isSpacedFromNext(token))
    );
  }

  return (sentence) => {
    const first = sentences.firstToken[sentence];
    const last = sentences.firstToken[sentence + 1] - 1;
    const found: Span[] = [];
    const dashes: number[] = [];
    let opening = first;
    let depth = 0;
    let quotes = 0;
    let isParted = false;
    for (let token = first; token <= last; token++) {
      if (!isMark[tokens.word[token]]) continue;
      const mark = textOf(token);
      if (mark === '(') {
        if (depth++ === 0) opening = token;
      } else if (depth > 0) {
        if (mark !== ')' || --depth > 0) continue;
        // "401(k)" and "(un)happy" are words.
        const standsApart =
          (opening === first || isSpacedFromNext(opening - 1)) &&
          (token === last || isSpacedFromNext(token) || PAUSE.test(textOf(token + 1)));
        if (standsApart) found.push([opening, token + 1]);
      } else if (token > first && token < last && isDash(token)) dashes.push(token);
      else if (dashes.length === 1 && mark === '"') quotes++;
      else if (dashes.length === 1 && mark === ';') isParted = true;
    }
    // With more than two dashes, nothing tells which of them belong together.
    if (dashes.length === 2 && !isParted && quotes % 2 === 0) {
      found.push([dashes[0], dashes[1] + 1]);
    }
    return found.map(([from, to]): Span => {
      const doublesPause =
        from > first &&
        to <= last &&
        PAUSE.test(textOf(to)) &&
        textOf(from - 1).endsWith(textOf(to));
      return [from, doublesPause ? to + 1 : to];
    });
  };
}
