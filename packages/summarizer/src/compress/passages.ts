import type { Document, Passage, Span } from '@sumwright/core';
import type { Piece } from './pieces.js';

/** Between two spans stands the strongest break that the text between them had. */
function breakOf(gap: string, { kind }: Piece): string {
  if (/\n[ \t\r]*\n/.test(gap)) return '\n\n';
  return kind !== 'prose' || gap.includes('\n') ? '\n' : ' ';
}

export const passageOf = (
  { id, metadata }: Document,
  text: string,
  spans: readonly Span[],
  score: number,
): Passage => ({
  document: id,
  text,
  spans,
  score,
  ...(metadata !== undefined && { metadata }),
});

/** One passage for each chunk that has a piece kept, best first. */
export function passagesOf(
  chunks: readonly Document[],
  kept: readonly Piece[],
  scores: ArrayLike<number>,
): Passage[] {
  const byChunk = new Map<number, Piece[]>();
  for (const piece of kept) {
    (byChunk.get(piece.document) ?? byChunk.set(piece.document, []).get(piece.document))?.push(
      piece,
    );
  }
  const passages = Array.from(byChunk, ([document, pieces]) => {
    const source = chunks[document].text;
    const spans: [number, number][] = [];
    let text = '';
    for (const piece of pieces.sort((a, b) => a.start - b.start)) {
      const last = spans.at(-1);
      const gap = last ? source.slice(last[1], piece.start) : '';
      if (last && !/\S/.test(gap)) {
        text += gap;
        last[1] = piece.end;
      } else {
        if (last) text += breakOf(gap, piece);
        spans.push([piece.start, piece.end]);
      }
      text += source.slice(piece.start, piece.end);
    }
    return passageOf(chunks[document], text, spans, scores[document]);
  });
  return bestFirst(passages);
}

export const bestFirst = (passages: Passage[]) => passages.sort((a, b) => b.score - a.score);

export const textOfPassages = (passages: readonly Passage[]): string =>
  passages.map(({ text }) => text).join('\n\n');
