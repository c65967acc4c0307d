import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Piece, piecesOf } from '../marking.js';
import type { Passage } from '../state/lines.js';
import type { Selection } from '../state/use-selection.js';

interface Props {
  readonly passage: Passage;
  readonly selection: Selection;
  shade(text: string): Piece[];
}

/** Characters to show at first on each side of a passage: a browser is slow to lay out a book. */
const FIRST_REACH = 200_000;

export function SourceText({ passage, selection: { column, choice, isOpen }, shade }: Props) {
  const { document, spans } = passage;
  const { id, text } = document;
  const start = spans.at(0)?.[0];
  const [reach, setReach] = useState(FIRST_REACH);
  const from = Math.max(0, (start ?? 0) - reach);
  const to = Math.min(text.length, (start ?? 0) + reach);

  const content = useMemo(() => {
    const cited = column.lines.flatMap((line) => (line.document === document ? line.spans : []));
    const marks = [
      ...spans.map((span) => ({ span, kind: 'chosen' })),
      ...cited.map((span) => ({ span, kind: 'cited' })),
    ];
    return piecesOf(text, marks, [from, to]).map((piece) => {
      const words = shade(piece.text).map((word) =>
        word.kind ? <span class={word.kind}>{word.text}</span> : word.text,
      );
      return piece.kind === 'chosen' ? (
        <mark>{words}</mark>
      ) : (
        <span class={piece.kind}>{words}</span>
      );
    });
  }, [document, spans, column.lines, shade, from, to]);

  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const pane = scroller.current;
    if (!pane) return;
    const mark = pane.querySelector('mark');
    pane.scrollTo({ top: mark ? mark.offsetTop - pane.clientHeight / 3 : 0 });
  }, [choice, document, start, isOpen]);

  const more = (label: string) => (
    <button class="link" onClick={() => setReach(reach * 4)}>
      {label}
    </button>
  );
  return (
    <div class="scroller" ref={scroller} tabIndex={0} role="group" aria-label={`Text of ${id}`}>
      {from > 0 && more('Show earlier text')}
      <div class="text" dir="auto">
        {content}
      </div>
      {to < text.length && more('Show later text')}
    </div>
  );
}
