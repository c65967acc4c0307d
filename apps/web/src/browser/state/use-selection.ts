import { useEffect, useRef, useState } from 'preact/hooks';
import { locate, type Source, type Sources } from './entries.js';
import { isSamePassage, type Line, type Passage } from './lines.js';
import type { Column } from './use-column.js';

/** What the user last picked. It is only a wish: the summary and the shelf may have moved on. */
interface Choice {
  /** The index of a column. */
  readonly side: number;
  readonly line?: Line;
  /** The line itself, a sentence that it leads to, or a document. */
  readonly target: Passage;
  /** A new question brings its own answer into view. */
  readonly query: string;
}

/** Which sentence is selected and which passage is shown, worked out afresh from what is there. */
export function useSelection(columns: readonly Column[], sources: Sources, query: string) {
  const [choice, setChoice] = useState<Choice>();
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<Element | null>(null);

  const side = choice && choice.side < columns.length ? choice.side : 0;
  const column = columns[side];
  const { lines } = column;
  const wish = choice?.query === query ? choice : undefined;
  const chosen = lines.find((line) => isSamePassage(line, wish?.line));
  const source = (chosen || !wish?.line) && locate(sources, wish?.target.document);
  const target = wish && source ? { ...source, spans: wish.target.spans } : undefined;

  // Without a pick, the answer or the first sentence shows what picking one does.
  const fallback = lines.find(({ sentence }) => sentence.answer) ?? lines.at(0);
  const line = chosen ?? (target ? undefined : fallback);
  const [first] = sources.values();
  const passage: Passage | undefined = target ?? line ?? (first && { ...first, spans: [] });

  function pick(next: Omit<Choice, 'query'>) {
    if (!document.activeElement?.closest('.source')) opener.current = document.activeElement;
    setChoice({ ...next, query });
    setOpen(true);
  }

  function close() {
    const hasFocus = document.activeElement?.closest('.source');
    if (hasFocus && opener.current instanceof HTMLElement) opener.current.focus();
    setOpen(false);
  }

  // The focus may be nowhere, as after a click on plain text.
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => key === 'Escape' && close();
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return {
    column,
    line,
    passage,
    /** Another object after every pick, also of the same sentence. */
    choice,
    /** On a narrow screen the source is a sheet over the page, and shows only while this holds. */
    isOpen,
    close,
    showLine: (of: Column, picked: Line, to: Passage = picked) =>
      pick({ side: columns.indexOf(of), line: picked, target: to }),
    showDocument: (wanted: Source) => pick({ side, target: { ...wanted, spans: [] } }),
  };
}

export type Selection = ReturnType<typeof useSelection>;
