import type { RecipeInfo } from '@sumwright/workers';
import { useEffect, useState } from 'preact/hooks';
import { useColumn } from '../state/use-column.js';
import { useIntake } from '../state/use-intake.js';
import { useShelf } from '../state/use-shelf.js';
import { Controls } from './controls.js';
import { Documents } from './documents.js';
import { Icon } from './icon.js';
import { type Passage, Source } from './source.js';
import { SummaryCard } from './summary-card.js';

/** The recipe that a comparison starts with: the baseline that most people know. */
const RIVAL = 'lexrank';

export function Desk({ recipes }: { recipes: readonly RecipeInfo[] }) {
  const shelf = useShelf();
  const dragging = useIntake(shelf);
  const { entries } = shelf;
  const [words, setWords] = useState(100);
  const [query, setQuery] = useState('');
  const [name, setName] = useState((recipes.find((recipe) => recipe.default) ?? recipes[0]).name);
  const [rivalName, setRivalName] = useState<string>();
  const [picked, setPicked] = useState<Passage>();
  const [sourceOpen, setSourceOpen] = useState(false);

  const recipeOf = (wanted?: string) => recipes.find((recipe) => recipe.name === wanted);
  const main = useColumn(recipeOf(name), entries, query, words);
  const rival = useColumn(recipeOf(rivalName), entries, query, words);
  const cited = [main, rival].flatMap((column) => column?.answer.value?.sentences ?? []);

  // Until the user picks a passage, the first sentence shows what picking one does.
  const placeOf = (wanted?: Passage) =>
    entries.findIndex(({ document }) => document.id === wanted?.document);
  const passage = [picked, cited.at(0)].find((candidate) => placeOf(candidate) >= 0);
  const place = Math.max(0, placeOf(passage));
  const shown = entries.at(place)?.document;
  const onShow = (wanted: Passage) => {
    setPicked(wanted);
    setSourceOpen(true);
  };

  // The focus may be nowhere, as after a click on plain text.
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => key === 'Escape' && setSourceOpen(false);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  // On a narrow screen the source rises over the page, and must not hide the sentence.
  useEffect(() => {
    if (sourceOpen)
      document.querySelector('.sentence[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [picked, sourceOpen]);

  const readCount = entries.filter(({ read }) => read).length;
  const shared = { recipes, entries, passage, onShow };
  return (
    <main class={rival ? 'desk comparing' : 'desk'}>
      <Documents
        shelf={shelf}
        shown={shown?.id}
        onShow={(document) => onShow({ document, spans: [] })}
      />

      <section class="summary" aria-labelledby="summary-title">
        <header class="pane-head">
          <h2 id="summary-title">{readCount > 0 ? 'What is new' : 'Summary'}</h2>
          <button
            class="link"
            aria-pressed={!!rival}
            onClick={() => setRivalName(rival ? undefined : name === RIVAL ? 'default' : RIVAL)}
          >
            <Icon name="compare" /> Compare recipes
          </button>
        </header>
        <Controls words={words} onWords={setWords} onQuery={setQuery} />
        {main?.question ? (
          <div class="cards">
            <SummaryCard
              {...shared}
              label="Summary"
              column={main}
              other={rival}
              onRecipe={setName}
            />
            {rival && (
              <SummaryCard
                {...shared}
                label="Comparison"
                column={rival}
                other={main}
                onRecipe={setRivalName}
              />
            )}
          </div>
        ) : (
          <p class="empty" role="status">
            {readCount > 0
              ? 'You have read everything. Add more documents to see what is new in them.'
              : 'Add a few documents on one story, and their summary appears here.'}
          </p>
        )}
      </section>

      {shown && (
        <Source
          {...{ place, passage, cited }}
          document={shown}
          question={main?.question}
          open={sourceOpen}
          onClose={() => setSourceOpen(false)}
        />
      )}
      {dragging && <div class="drop">Drop files to add them</div>}
    </main>
  );
}
