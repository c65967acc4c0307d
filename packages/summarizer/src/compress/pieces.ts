import type { Analysis } from '@sumwright/core';
import type { ChunkBlock } from './blocks.js';

/** The smallest thing that is kept or dropped: a sentence, or a block that cannot be cut. */
export interface Piece {
  readonly document: number;
  readonly start: number;
  readonly end: number;
  readonly kind: ChunkBlock['kind'];
  /** Its sentences in the analysis run from the first of these up to the second. */
  readonly sentences: readonly [from: number, to: number];
  /** The heading above it. */
  readonly heading?: Piece;
  /** The head of its table. */
  readonly head?: Piece;
}

/** In text order. The pieces of a block cover all of it, so that no label or bullet is lost. */
export function piecesOf(analysis: Analysis, blocks: readonly (readonly ChunkBlock[])[]): Piece[] {
  const { firstSentence, sentences, tokens } = analysis;
  const startOf = (sentence: number) => tokens.start[sentences.firstToken[sentence]];
  const endOf = (sentence: number) => tokens.end[sentences.firstToken[sentence + 1] - 1];
  const pieces: Piece[] = [];
  blocks.forEach((own, document) => {
    let next = firstSentence[document];
    let heading: Piece | undefined;
    let head: Piece | undefined;
    for (const { kind, start, end, isHead } of own) {
      const first = next;
      while (next < firstSentence[document + 1] && startOf(next) < end) next++;
      if (kind !== 'row' || isHead) head = undefined;
      if (kind === 'heading') heading = undefined;
      const whole: Piece = { document, start, end, kind, sentences: [first, next], heading, head };
      if (kind === 'heading') heading = whole;
      if (isHead) head = whole;
      if (kind !== 'prose' || next - first <= 1) pieces.push(whole);
      for (let at = first; kind === 'prose' && next - first > 1 && at < next; at++) {
        pieces.push({
          ...whole,
          start: at === first ? start : startOf(at),
          end: at === next - 1 ? end : endOf(at),
          sentences: [at, at + 1],
        });
      }
    }
  });
  return pieces;
}

export const textOfPiece = ({ documents }: Analysis, { document, start, end }: Piece): string =>
  documents[document].text.slice(start, end);
