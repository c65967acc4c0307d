import type { Analysis } from '@sumwright/core';
import { type Piece, textOfPiece } from './pieces.js';

/** The share of its chance that a piece lends to others, since a reader often needs them with it. */
const LENT = {
  /** To the pieces on either side. */
  neighbour: 0.02,
  /** From a sentence that ends in a colon to what it introduces, and back. */
  introduced: 0.5,
  /** To the code and the settings of its section. */
  example: 0.15,
  /** To the rest of its section. */
  section: 0.005,
};

/** For each piece, the best of its sentences' scores. */
export const chancesOf = (pieces: readonly Piece[], scores: ArrayLike<number>): Float64Array =>
  Float64Array.from(pieces, ({ sentences: [from, to] }) => {
    let best = 0;
    for (let at = from; at < to; at++) best = Math.max(best, scores[at]);
    return best;
  });

/** How much each piece is needed: its own chance to answer, and what those around it lend. */
export function worthOf(analysis: Analysis, pieces: readonly Piece[], chances: Float64Array) {
  const sectionOf = ({ heading, document }: Piece) => heading ?? document;
  const best = new Map<Piece | number, number>();
  pieces.forEach((piece, at) =>
    best.set(sectionOf(piece), Math.max(best.get(sectionOf(piece)) ?? 0, chances[at])),
  );
  const lent = (from: number, to: number) => {
    if (!pieces[from] || sectionOf(pieces[from]) !== sectionOf(pieces[to])) return 0;
    const first = pieces[Math.min(from, to)];
    const introduces = textOfPiece(analysis, { ...first, start: first.end - 1 }) === ':';
    return chances[from] * (introduces ? LENT.introduced : LENT.neighbour);
  };
  return chances.map((chance, at) => {
    const piece = pieces[at];
    if (piece.kind === 'heading') return 0;
    const isExample = piece.kind === 'code' || piece.kind === 'setting';
    const ofSection = (best.get(sectionOf(piece)) ?? 0) * (isExample ? LENT.example : LENT.section);
    return chance + lent(at - 1, at) + lent(at + 1, at) + ofSection;
  });
}
