/** Chooses the pieces to keep, with or without a budget. */
import { type Analysis, type Budget, costOfText } from '@sumwright/core/runtime';
import { descendingOrder } from '@sumwright/numerics';
import { type Piece, textOfPiece, withFrame } from './pieces.js';

/** Chunks often overlap. The same words under another heading say something else. */
function copyFinder(analysis: Analysis) {
  const known = new Set<string>();
  const keyOf = (piece: Piece) =>
    [
      analysis.titles[piece.document],
      ...withFrame(piece).map((part) => textOfPiece(analysis, part)),
    ].join('\n');
  return {
    has: (piece: Piece) => known.has(keyOf(piece)),
    add: (piece: Piece) => known.add(keyOf(piece)),
  };
}

/** A piece is ranked by its worth over this power of its length, so that short ones get in sooner. */
const LENGTH_POWER = 0.5;
/** In characters: shorter pieces gain no more by it. */
const SHORT = 80;
/** After so many pieces in a row have not fitted, the budget is taken to be full. */
const MOST_MISSES = 200;

export const costOfPiece = (budget: Budget, analysis: Analysis, piece: Piece) =>
  costOfText(
    budget,
    analysis,
    `${textOfPiece(analysis, piece)}\n`,
    Number(piece.kind !== 'heading'),
  );

/** Each entry is a piece with the part of its frame that no earlier entry has. The best piece leads. */
export function withinBudget(
  analysis: Analysis,
  pieces: readonly Piece[],
  worth: Float64Array,
  budget: Budget,
): Piece[][] {
  const best = worth.reduce((top, value, at) => (value > worth[top] ? at : top), 0);
  const density = worth.map((value, at) =>
    at === best
      ? Infinity
      : value / Math.pow(Math.max(pieces[at].end - pieces[at].start, SHORT), LENGTH_POWER),
  );
  const copies = copyFinder(analysis);
  const kept = new Set<Piece>();
  const entries: Piece[][] = [];
  // The last piece has no blank line behind it.
  let room = budget.capacity + (budget.measure.separator ?? 0);
  let misses = 0;
  for (const at of descendingOrder(density)) {
    const piece = pieces[at];
    if (room <= 0 || (misses > MOST_MISSES && entries.length > 0)) break;
    if (kept.has(piece) || (piece.kind === 'heading' && worth[best] > 0) || copies.has(piece))
      continue;
    const entry = withFrame(piece).filter((part) => !kept.has(part));
    const cost = entry.reduce((sum, part) => sum + costOfPiece(budget, analysis, part), 0);
    misses = cost > room ? misses + 1 : 0;
    if (misses > 0) continue;
    for (const part of entry) kept.add(part);
    copies.add(piece);
    entries.push(entry);
    room -= cost;
  }
  return entries;
}

/** Without a budget, the pieces that are dropped hold at most this share of all the worth. */
const RISK = 0.03;

export function confidentlyNeeded(pieces: readonly Piece[], worth: Float64Array): Piece[] {
  const total = worth.reduce((sum, value) => sum + value, 0);
  if (total === 0) return [...pieces];
  const kept = new Set<Piece>();
  let rest = total;
  for (const at of descendingOrder(worth)) {
    if (rest <= RISK * total) break;
    for (const part of withFrame(pieces[at])) kept.add(part);
    rest -= worth[at];
  }
  return [...kept];
}
