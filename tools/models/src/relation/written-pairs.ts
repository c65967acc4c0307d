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

const blocks = () => linesOf('written.txt').join('\n').trim().split('\n\n');

/** A block's statement, beside itself with the block's other matters as further clauses. */
export function extendedPairs(): Pair[] {
  return blocks().flatMap((block): Pair[] => {
    const [statement, ...lines] = block.split('\n');
    const clauses = lines
      .filter((line) => line.startsWith('-'))
      .map((line) => line.slice(2, -1).replace(/^(?:The|An?) /, (word) => word.toLowerCase()));
    if (clauses.length < 2) return [];
    const longer = `${[statement.slice(2, -1), ...clauses].join(', and ')}.`;
    return [{ texts: [statement.slice(2), longer], relation: 'same', told: [1, 0] }];
  });
}

/** The pairs within each block of `written.txt`. */
export function writtenPairs(): Pair[] {
  return blocks().flatMap((block) =>
    block.split('\n').flatMap((line, at, lines) =>
      lines.slice(at + 1).flatMap((other): Pair[] => {
        const judgement = JUDGEMENTS[[line[0], other[0]].sort().join('')];
        return judgement ? [{ texts: [line.slice(2), other.slice(2)], ...judgement }] : [];
      }),
    ),
  );
}
