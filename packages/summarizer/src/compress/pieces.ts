import type { Analysis } from '@sumwright/core';
import type { ChunkBlock } from './chunk-block.js';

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
  /** What it cannot be read without: headings, a table's head, a list's lead-in, a speaker's name. */
  readonly frame: readonly Piece[];
}

/** In text order. The pieces of a block cover all of it, so that no label or bullet is lost. */
export function piecesOf(analysis: Analysis, blocks: readonly (readonly ChunkBlock[])[]): Piece[] {
  const { firstSentence, sentences, tokens } = analysis;
  const startOf = (sentence: number) => tokens.start[sentences.firstToken[sentence]];
  const endOf = (sentence: number) => tokens.end[sentences.firstToken[sentence + 1] - 1];
  const pieces: Piece[] = [];
  blocks.forEach((own, document) => {
    let next = firstSentence[document];
    let headings: { piece: Piece; level: number }[] = [];
    /** The head of the table, or the lead-in of the list, that is being read. */
    let leader: Piece[] = [];
    own.forEach(({ kind, start, end, level, isHead, isItem }, place) => {
      const first = next;
      while (next < firstSentence[document + 1] && startOf(next) < end) next++;
      if (kind === 'heading' || level)
        headings = headings.filter((above) => above.level < (level ?? 2));
      if (isItem && !own[place - 1]?.isItem)
        leader = place > 0 ? leadInOf(analysis, pieces.at(-1)) : [];
      else if (!isItem && (kind !== 'row' || isHead)) leader = [];
      // The outermost level is the title, which says nothing that a subheading needs.
      const above = headings
        .filter(({ level }, at) => level > 1 || at === headings.length - 1)
        .map(({ piece }) => piece);
      const frame = [...new Set([...above, ...leader])];
      const whole: Piece = {
        document,
        start,
        end,
        kind,
        sentences: [first, next],
        heading: above.at(-1),
        frame,
      };
      if (kind === 'heading') headings.push({ piece: whole, level: level ?? 2 });
      if (isHead) leader = [whole];
      if (kind !== 'prose' || next - first <= 1) return void pieces.push(whole);

      const name =
        sentences.speaker[first] < 0
          ? ''
          : textOfPiece(analysis, { ...whole, end: startOf(first) }).trimEnd();
      const label: Piece[] = name
        ? [{ ...whole, kind: 'heading', end: start + name.length, sentences: [first, first] }]
        : [];
      for (let at = first; at < next; at++) {
        pieces.push({
          ...whole,
          start: at === first && !name ? start : startOf(at),
          end: at === next - 1 ? end : endOf(at),
          sentences: [at, at + 1],
          frame: [...frame, ...label],
        });
      }
    });
  });
  return pieces;
}

/** "Never run these:" turns the items below it round. */
const leadInOf = (analysis: Analysis, last: Piece | undefined): Piece[] =>
  last && /:[*_]*$/.test(textOfPiece(analysis, last).slice(-4)) ? [...last.frame, last] : [];

/** A piece, behind what it cannot be read without. */
export const withFrame = (piece: Piece): Piece[] => [...piece.frame, piece];

export const textOfPiece = ({ documents }: Analysis, { document, start, end }: Piece): string =>
  documents[document].text.slice(start, end);
