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

/** The pairs within each block of `written.txt`. */
export function writtenPairs(): Pair[] {
  const blocks = linesOf('written.txt').join('\n').trim().split('\n\n');
  return blocks.flatMap((block) =>
    block.split('\n').flatMap((line, at, lines) =>
      lines.slice(at + 1).flatMap((other): Pair[] => {
        const judgement = JUDGEMENTS[[line[0], other[0]].sort().join('')];
        return judgement ? [{ texts: [line.slice(2), other.slice(2)], ...judgement }] : [];
      }),
    ),
  );
}
