import type { SummarySentence } from '@sumwright/core';
import { detailsOf } from '@sumwright/formats/citation';
import type { RecipeInfo } from '@sumwright/workers';
import type { Column } from '../state/use-column.js';
import type { Entry } from '../state/use-shelf.js';
import { Badge } from './badge.js';
import { CopyButton } from './copy-button.js';
import { isSamePassage, type Passage } from './source.js';

interface Props {
  readonly label: string;
  readonly column: Column;
  /** The column beside it, if two recipes are compared. */
  readonly other?: Column;
  readonly recipes: readonly RecipeInfo[];
  readonly entries: readonly Entry[];
  readonly passage: Passage | undefined;
  onRecipe(name: string): void;
  onShow(passage: Passage): void;
}

export function SummaryCard(props: Props) {
  const { label, column, recipes, onRecipe } = props;
  const { value: summary, problem, busy, retry } = column.answer;
  const notes = [...column.caveats, ...(summary?.notices ?? []).map(({ message }) => message)];
  return (
    <article class="card" aria-label={label} aria-busy={busy}>
      <header>
        <label class="recipe">
          Recipe
          <select
            value={column.recipe.name}
            onChange={({ currentTarget }) => onRecipe(currentTarget.value)}
          >
            {recipes.map(({ name, description }) => (
              <option value={name} title={description}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <p title={column.recipe.description}>{column.recipe.description}</p>
      </header>
      {notes.map((note) => (
        <p class="note">{note}</p>
      ))}
      {problem && (
        <div class="problem" role="alert">
          <p>{problem.message}</p>
          <button class="link" onClick={retry}>
            Try again
          </button>
        </div>
      )}
      <ol class="sentences">
        {summary?.sentences.map((sentence) => (
          <Sentence
            key={`${sentence.spans[0][0]} ${sentence.document}`}
            {...props}
            sentence={sentence}
          />
        ))}
      </ol>
      <footer>
        <span role="status">
          {summary
            ? `${summary.words} ${summary.words === 1 ? 'word' : 'words'}`
            : busy && 'Summarizing…'}
        </span>
        {column.request && summary?.text && <CopyButton request={column.request} />}
      </footer>
    </article>
  );
}

function Sentence({
  sentence,
  other,
  entries,
  passage,
  onShow,
}: Props & { sentence: SummarySentence }) {
  const placeOf = (id: string) => entries.findIndex(({ document }) => document.id === id);
  const place = placeOf(sentence.document);
  // Its document has just been removed, and the new summary is on its way.
  if (place < 0) return null;
  const citation = [sentence.document, ...detailsOf(entries[place].document, sentence.location)];
  const support =
    sentence.explanation?.support.filter(({ document }) => placeOf(document) >= 0) ?? [];
  support.sort((a, b) => placeOf(a.document) - placeOf(b.document));
  const inBoth = other?.answer.value?.sentences.some(({ text }) => text === sentence.text);
  return (
    <li>
      <button
        class="sentence"
        aria-current={isSamePassage(sentence, passage)}
        onClick={() => onShow(sentence)}
      >
        <Badge place={place} />
        <span dir="auto">
          {sentence.speaker && <b>{sentence.speaker}: </b>}
          {sentence.text}
        </span>
      </button>
      <p class="citation">
        <span>{citation.join(' · ')}</span>
        {support.length > 0 && (
          <span class="support">
            also in
            {support.map((same) => (
              <button
                aria-label={`Show the same in ${same.document}`}
                title={same.document}
                onClick={() => onShow(same)}
              >
                <Badge place={placeOf(same.document)} />
              </button>
            ))}
          </span>
        )}
        {inBoth && <span class="tag">In both</span>}
      </p>
    </li>
  );
}
