import type { Span } from '@sumwright/core';
import { defineCutter } from './cutter.js';
import type { ParsedSentence } from './parsed-sentence.js';
import { ANAPHORS, QUALIFIERS } from './qualifiers.js';

export const clauses = defineCutter({
  name: 'clauses',
  description: 'Offers each half of two statements that "and" or a semicolon joins.',
  optional: true,
  versions: () => (sentence) => {
    const joints = sentence.tokens().flatMap((token): Span[] => {
      const hasAnd = sentence.word(token + 1) === 'and';
      const isJoint = sentence.word(token) === ';' || (sentence.word(token) === ',' && hasAnd);
      return isJoint ? [[token, token + (hasAnd ? 2 : 1)]] : [];
    });
    // More joints than one make a list.
    return joints.length === 1 ? halves(sentence, joints[0]).map((cut) => [cut]) : [];
  },
});

/** The cuts that leave one statement standing. */
function halves(sentence: ParsedSentence, [jointStart, jointEnd]: Span): Span[] {
  const { first, last } = sentence;
  if (sentence.word(last) !== '.') return [];
  const { root } = sentence;
  const front: Span = [first, jointStart];
  const back: Span = [jointEnd, last];
  const tops = sentence.tops(back);
  const areStatements =
    tops.length === 1 &&
    sentence.head(tops[0]) === root &&
    sentence.isStatement(root, front) &&
    sentence.isStatement(tops[0], back);
  if (!areStatements) return [];

  // An opening phrase, such as "In 1990,", may hold for both statements.
  const subject = sentence.dependent(root, 'nsubj', 'expl');
  const opensWithSubject = sentence.tops([first, (subject ?? first) + 1]).length === 1;
  const backStandsAlone =
    opensWithSubject &&
    sentence.tag(jointEnd) === 'PROPN' &&
    !sentence.holds(QUALIFIERS, front) &&
    !sentence.holds(ANAPHORS, back);
  // "A, B, and C" would be left as "A, B".
  const isSeries = sentence.find(',', [root, jointStart]).length > 0;
  const frontStandsAlone = !isSeries && !sentence.holds(QUALIFIERS, back);
  return [
    ...(frontStandsAlone ? [sentence.tailFrom(jointStart)] : []),
    ...(backStandsAlone ? [[first, jointEnd] as const] : []),
  ];
}
