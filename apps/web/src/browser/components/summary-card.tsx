import type { Notice } from '@sumwright/core';
import type { RecipeInfo } from '@sumwright/workers';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Column } from '../state/use-column.js';
import type { Selection } from '../state/use-selection.js';
import { counted, wordsFor } from '../wording.js';
import { CopyButton } from './copy-button.js';
import { Progress } from './progress.js';
import { Sentence } from './sentence.js';

interface Props {
  readonly label: string;
  readonly column: Column;
  /** The column beside it, if two recipes are compared. */
  readonly other?: Column;
  readonly recipes: readonly RecipeInfo[];
  readonly selection: Selection;
  onRecipe(name: string): void;
}

/** The notices that change how a summary must be read, each with the words that lead it. */
const WARNINGS = new Map([
  ['query-not-found', 'No answer found.'],
  ['answer-seen', 'Already read.'],
  ['answer-too-long', 'Too short for the answer.'],
  ['groups-left-out', 'Too short for all groups.'],
  ['sources-disagree', ''],
]);

function Note({ code, message }: Notice) {
  const lead = WARNINGS.get(code);
  return (
    <p class={lead === undefined ? 'note' : 'note warning'}>
      {lead && <b>{lead} </b>}
      {/* The page's only budget is its length. A notice without a lead may quote a document. */}
      {lead ? message.replace('budget', 'length') : message}
    </p>
  );
}

export function SummaryCard({ label, column, other, recipes, selection, onRecipe }: Props) {
  const { recipe, answer, parts, caveats } = column;
  const { value: summary, asked, busy } = answer;

  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => void scroller.current?.scrollTo({ top: 0 }),
    [asked?.query, asked?.recipe, asked?.by],
  );

  return (
    <article class="card" aria-label={label} aria-busy={busy}>
      <header>
        <label class="setting">
          Recipe
          <select
            value={recipe.name}
            onChange={({ currentTarget }) => onRecipe(currentTarget.value)}
          >
            {recipes.map((one) => (
              <option value={one.name}>{wordsFor(one).title}</option>
            ))}
          </select>
        </label>
        <p title={`${recipe.name}: ${recipe.description}`}>{wordsFor(recipe).about}</p>
      </header>
      <Progress answer={answer} />
      <div class="sentences" ref={scroller}>
        <div class="notes" aria-live="polite">
          {caveats.map((caveat) => (
            <p class="note">{caveat}</p>
          ))}
          {summary?.notices.map((notice) => (
            <Note {...notice} />
          ))}
        </div>
        {parts.map(({ label: heading, lines }) => (
          <>
            {heading !== undefined && <h3 dir="auto">{heading}</h3>}
            <ol>
              {lines.map((line) => (
                <Sentence
                  key={`${line.spans[0][0]} ${line.document.id}`}
                  line={line}
                  isPicked={line === selection.line}
                  isShared={!!other?.lines.some((one) => one.sentence.text === line.sentence.text)}
                  onShow={(passage) => selection.showLine(column, line, passage)}
                />
              ))}
            </ol>
          </>
        ))}
      </div>
      <footer>
        <span role="status">
          {summary ? counted(summary.words, 'word') : busy && 'Summarizing…'}
        </span>
        {column.request && summary?.text && <CopyButton request={column.request} />}
      </footer>
    </article>
  );
}
