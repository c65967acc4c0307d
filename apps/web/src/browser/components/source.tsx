import type { Document, Span, SummarySentence } from '@sumwright/core';
import { dayOf } from '@sumwright/formats/citation';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { findKeywords, type Question } from '../api.js';
import { piecesOf, SHADED_WORDS, shaderOf } from '../marking.js';
import { useAnswer } from '../state/use-answer.js';
import { Badge } from './badge.js';
import { Icon } from './icon.js';

/** A place to look at. Without spans, it is the start of the document. */
export type Passage = Pick<SummarySentence, 'document' | 'spans'>;

export const isSamePassage = (one: Passage, other: Passage | undefined) =>
  one.document === other?.document && one.spans[0]?.[0] === other.spans[0]?.[0];

interface Props {
  readonly document: Document;
  readonly place: number;
  readonly passage: Passage | undefined;
  /** The sentences of the summaries on the page. */
  readonly cited: readonly Passage[];
  /** Whose keywords shade the text. */
  readonly question: Question | undefined;
  /** On a narrow screen the pane is a sheet over the page, and shows only while this holds. */
  readonly open: boolean;
  onClose(): void;
}

/** Characters to show on each side of a passage: a browser is slow to lay out a whole book. */
const CONTEXT = 60_000;

export function Source({ document, place, passage, cited, question, open, onClose }: Props) {
  const [shading, setShading] = useState(false);
  const keywords = useAnswer(shading ? question : undefined, (asked, signal) =>
    findKeywords(asked, SHADED_WORDS, signal),
  );
  const shade = useMemo(() => shaderOf(keywords.value?.keywords ?? []), [keywords.value]);

  const { id, text, title } = document;
  const marksOf = (kind: string, passages: readonly Passage[]) =>
    passages.flatMap(({ document, spans }) =>
      document === id ? spans.map((span) => ({ span, kind })) : [],
    );
  const chosen = marksOf('chosen', passage ? [passage] : []);
  const centre = chosen.at(0)?.span[0] ?? 0;
  const shown: Span = [Math.max(0, centre - CONTEXT), Math.min(text.length, centre + CONTEXT)];
  const pieces = piecesOf(text, [...chosen, ...marksOf('cited', cited)], shown);

  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const pane = scroller.current;
    if (!pane) return;
    const mark = pane.querySelector('mark');
    pane.scrollTo({ top: mark ? mark.offsetTop - pane.clientHeight / 3 : 0 });
  }, [passage, document, open]);

  return (
    <section class={open ? 'source open' : 'source'} aria-labelledby="source-title">
      <header class="pane-head">
        <h2 id="source-title">Source</h2>
        <label class="check">
          <input
            type="checkbox"
            checked={shading}
            onChange={({ currentTarget }) => setShading(currentTarget.checked)}
          />
          Shade words by importance
        </label>
        <button class="tool" aria-label="Close the source" onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      <div class="sheet">
        <div class="masthead">
          <Badge place={place} />
          <h3 dir="auto">{title ?? id}</h3>
          <p>{[title && id, dayOf(document)].filter(Boolean).join(' · ')}</p>
        </div>
        {keywords.problem && (
          <p class="problem" role="alert">
            {keywords.problem.message}
          </p>
        )}
        <div class="scroller" ref={scroller} tabIndex={0} role="group" aria-label={`Text of ${id}`}>
          {shown[0] > 0 && <p class="note">The earlier part of this long document is not shown.</p>}
          <div class="text" dir="auto">
            {pieces.map(({ text, kind }) => {
              const words = shade(text).map((word) =>
                word.kind ? <span class={word.kind}>{word.text}</span> : word.text,
              );
              return kind === 'chosen' ? <mark>{words}</mark> : <span class={kind}>{words}</span>;
            })}
          </div>
          {shown[1] < text.length && (
            <p class="note">The rest of this long document is not shown.</p>
          )}
        </div>
        <p class="legend" aria-hidden="true">
          <span>
            <span class="cited">Underlined</span>: in the summary
          </span>
          {shading && (
            <span class="scale">
              Importance <i class="shade-4" /> <i class="shade-3" /> <i class="shade-2" />{' '}
              <i class="shade-1" />
            </span>
          )}
        </p>
      </div>
    </section>
  );
}
