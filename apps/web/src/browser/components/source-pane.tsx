import { dayOf } from '@sumwright/formats/citation';
import { useMemo, useState } from 'preact/hooks';
import { findKeywords } from '../api.js';
import { SHADED_WORDS, shaderOf } from '../marking.js';
import { locate, type Sources } from '../state/entries.js';
import type { Passage } from '../state/lines.js';
import { useAnswer } from '../state/use-answer.js';
import type { Selection } from '../state/use-selection.js';
import { wordsFor } from '../wording.js';
import { Badge } from './badge.js';
import { Icon } from './icon.js';
import { Progress } from './progress.js';
import { SourceText } from './source-text.js';

interface Props {
  readonly passage: Passage;
  readonly selection: Selection;
  readonly sources: Sources;
  readonly isComparing: boolean;
}

export function SourcePane({ passage, selection, sources, isComparing }: Props) {
  const { document, entry, place, part } = passage;
  const { column, isOpen, close, showDocument } = selection;
  const [shading, setShading] = useState(false);
  const keywords = useAnswer(shading ? column.question : undefined, (asked, signal) =>
    findKeywords(asked, SHADED_WORDS, signal),
  );
  const shade = useMemo(() => shaderOf(keywords.value?.keywords ?? []), [keywords.value]);

  const stepButton = (way: 'previous' | 'next', step: number) => {
    const neighbour = locate(sources, entry.documents[part + step]);
    return (
      <button
        class="tool"
        aria-label={`Show the ${way} document`}
        aria-disabled={!neighbour}
        onClick={() => neighbour && showDocument(neighbour)}
      >
        <Icon name={way} />
      </button>
    );
  };

  const { id, title } = document;
  return (
    <section class={isOpen ? 'source open' : 'source'} aria-labelledby="source-title">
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
        <button class="tool" aria-label="Close the source" onClick={close}>
          <Icon name="close" />
        </button>
      </header>
      <div class="sheet">
        <div class="masthead">
          <Badge place={place} />
          <h3 dir="auto">{title ?? id}</h3>
          <p>{[title && id, dayOf(document)].filter(Boolean).join(' · ')}</p>
          {entry.documents.length > 1 && (
            <span class="pager">
              {stepButton('previous', -1)}
              {part + 1} of {entry.documents.length}
              {stepButton('next', 1)}
            </span>
          )}
        </div>
        <Progress answer={keywords} />
        <SourceText key={id} {...{ passage, selection, shade }} />
        <p class="legend">
          <span>
            <span class="cited">Underlined</span>: in the summary
            {isComparing && ` “${wordsFor(column.recipe).title}”`}
          </span>
          {shading && (
            <span class="scale" aria-hidden="true">
              Importance <i class="shade-4" /> <i class="shade-3" /> <i class="shade-2" />{' '}
              <i class="shade-1" />
            </span>
          )}
        </p>
      </div>
    </section>
  );
}
