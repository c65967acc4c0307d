import { linesOf } from './own-data.js';
import type { Judgement, Pair } from './pairs.js';

/** By the marks of two lines of one block, in the order of their character codes. */
const JUDGEMENTS: Readonly<Record<string, Judgement>> = {
  '==': { relation: 'same', told: [1, 1] },
  '>>': { relation: 'same' },
  '=>': { relation: 'changed' },
  '!=': { relation: 'opposite' },
  '-=': { relation: 'different' },
  '->': { relation: 'different' },
  '!-': { relation: 'different' },
};

const blocks = (): string[][] =>
  linesOf('written.txt')
    .join('\n')
    .trim()
    .split('\n\n')
    .map((block) => block.split('\n'));

const pairsIn = (lines: readonly string[]): Pair[] =>
  lines.flatMap((line, at) =>
    lines.slice(at + 1).flatMap((other): Pair[] => {
      const judgement = JUDGEMENTS[[line[0], other[0]].sort().join('')];
      return judgement ? [{ texts: [line.slice(2), other.slice(2)], ...judgement }] : [];
    }),
  );

const otherMatters = (lines: readonly string[]) =>
  lines.filter((line) => line.startsWith('-')).map((line) => line.slice(2));

/** The sentences as clauses of one. */
const joined = (first: string, ...others: string[]) =>
  [first, ...others.map((other) => other.replace(/^(?:The|An?) /, (word) => word.toLowerCase()))]
    .map((clause) => clause.slice(0, -1))
    .join(', and ') + '.';

/** The pairs within each block of `written.txt`. */
export const writtenPairs = (): Pair[] => blocks().flatMap(pairsIn);

/** A block's statement, beside itself with the block's other matters as further clauses. */
export const extendedPairs = (): Pair[] =>
  blocks().flatMap((lines): Pair[] => {
    const [statement, others] = [lines[0].slice(2), otherMatters(lines)];
    if (others.length < 2) return [];
    return [{ texts: [statement, joined(statement, ...others)], relation: 'same', told: [1, 0] }];
  });

/** Real sentences say more than the written ones, so each conflict comes again with idle clauses. */
export function paddedPairs(): Pair[] {
  const idle = blocks()
    .flatMap(otherMatters)
    .filter((text) => !/\d|\b(?:not|no)\b/i.test(text) && /^(?:The|An?) [^A-Z]*$/.test(text));
  return writtenPairs()
    .filter(({ relation }) => relation === 'changed' || relation === 'opposite')
    .map(({ texts: [first, second], relation }, at) => ({
      texts: [
        at % 3 === 0 ? first : joined(first, idle[(7 * at) % idle.length]),
        at % 3 === 1 ? second : joined(second, idle[(11 * at + 5) % idle.length]),
      ],
      relation,
    }));
}
