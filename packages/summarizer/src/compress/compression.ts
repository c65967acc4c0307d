import {
  type Analysis,
  type Answers,
  Budget,
  candidatesOf,
  costOfText,
  type Document,
  excessOf,
  type Notice,
  type Passage,
  scorerOf,
  type Weights,
} from '@sumwright/core/runtime';
import { tooSmall } from '../engine/budgets.js';
import type { Started } from '../engine/engine.js';
import { answerTooLong } from '../engine/query-notices.js';
import type { ChunkBlock } from './chunk-block.js';
import { confidentlyNeeded, costOfPiece, withinBudget } from './fill.js';
import { bestFirst, passageOf, passagesOf, textOfPassages } from './passages.js';
import { type Piece, piecesOf, withFrame } from './pieces.js';
import { chancesOf, worthOf } from './worth.js';

/** The answer model's chances or, in a recipe without one, the weighter's scores from 0 to 1. */
function scoresOf({ pipeline, run }: Started): ArrayLike<number> {
  if (run.analysis.sentences.count === 0) return [];
  if (pipeline.answers) return run.valueOf<Answers>(pipeline.answers).chances;
  const scores = candidatesOf(run.analysis).map(
    scorerOf(run.analysis, () => run.valueOf<Weights>(pipeline.weighter)),
  );
  const low = scores.reduce((a, b) => Math.min(a, b), 0);
  const high = scores.reduce((a, b) => Math.max(a, b), low);
  return scores.map((score) => (score - low) / (high - low || 1));
}

const sentencesIn = (pieces: readonly Piece[]) =>
  pieces.filter(({ kind }) => kind !== 'heading').length;

/** Counting tokens is slow, so this stops at the first chunk that is clearly past the budget. */
function mayAllFit(analysis: Analysis, budget: Budget): boolean {
  if (!budget.measure.recount) return true;
  let spent = 0;
  const most = 1.1 * budget.limit + 10 * analysis.documents.length;
  return analysis.documents.every(
    ({ text }) => (spent += costOfText(budget, analysis, text.slice(0, 20 * most), 0)) <= most,
  );
}

/** The passages of the chunks that the request's budget holds. */
export function compressed(
  started: Started,
  chunks: readonly Document[],
  blocks: readonly (readonly ChunkBlock[])[],
): { passages: Passage[]; notices: Notice[] } {
  const { analysis, request } = started.run;
  const pieces = piecesOf(analysis, blocks);
  const chances = chancesOf(pieces, scoresOf(started));
  const scores = new Float64Array(chunks.length);
  pieces.forEach(
    ({ document }, at) => (scores[document] = Math.max(scores[document], chances[at])),
  );
  const worth = worthOf(analysis, pieces, chances);
  const { budget } = request;
  if (!budget)
    return { passages: passagesOf(chunks, confidentlyNeeded(pieces, worth), scores), notices: [] };

  const excess = (passages: readonly Passage[], kept: readonly Piece[]) =>
    excessOf(budget, analysis, textOfPassages(passages), sentencesIn(kept));
  if (mayAllFit(analysis, budget)) {
    const whole = chunks.flatMap((chunk, at) =>
      /\S/.test(chunk.text)
        ? [passageOf(chunk, chunk.text, [[0, chunk.text.length]], scores[at])]
        : [],
    );
    if (excess(bestFirst(whole), pieces) <= 0) return { passages: whole, notices: [] };
  }

  const costOf = (entry: readonly Piece[]) =>
    entry.reduce((sum, part) => sum + costOfPiece(budget, analysis, part), 0);
  const lengthOf = (piece: Piece) =>
    excess(passagesOf(chunks, withFrame(piece), scores), [piece]) + budget.capacity;
  let entries = withinBudget(analysis, pieces, worth, budget);
  // Costs are estimates: tokens merge across pieces, and the white space between them is kept.
  for (
    let { limit } = budget;
    entries.length > 0 && lengthOf(entries[0][entries[0].length - 1]) > budget.capacity;
  ) {
    limit = Math.min(limit, costOf(entries[0]) - (budget.capacity - budget.limit)) - 1;
    entries = withinBudget(
      analysis,
      pieces,
      worth,
      new Budget(limit, false, budget.measure, budget.name),
    );
  }
  let passages = passagesOf(chunks, entries.flat(), scores);
  for (let over; entries.length > 1 && (over = excess(passages, entries.flat())) > 0;) {
    do over -= costOf(entries.pop() ?? []);
    while (over > 0 && entries.length > 1);
    passages = passagesOf(chunks, entries.flat(), scores);
  }
  if (entries.length === 0 && pieces.length > 0) {
    const worthy = pieces.filter(({ kind }) => kind !== 'heading');
    throw tooSmall(analysis, (worthy.length > 0 ? worthy : pieces).map(lengthOf), budget);
  }
  const best = pieces[chances.indexOf(chances.reduce((a, b) => Math.max(a, b), 0))];
  const isLost = best && best.kind !== 'heading' && lengthOf(best) > budget.capacity;
  return { passages, notices: isLost ? [answerTooLong(lengthOf(best), budget)] : [] };
}
