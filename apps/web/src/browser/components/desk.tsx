import type { RecipeInfo } from '@sumwright/workers';
import { useEffect } from 'preact/hooks';
import type { Entry } from '../state/entries.js';
import { useColumn } from '../state/use-column.js';
import { useDropAndPaste } from '../state/use-drop-and-paste.js';
import { useIntake } from '../state/use-intake.js';
import { useSelection } from '../state/use-selection.js';
import { useSettings } from '../state/use-settings.js';
import { useShelf } from '../state/use-shelf.js';
import { Controls } from './controls.js';
import { Documents } from './documents.js';
import { Icon } from './icon.js';
import { SourcePane } from './source-pane.js';
import { SummaryCard } from './summary-card.js';

/** The recipe that a comparison starts with: the baseline that most people know. */
const RIVAL = 'lexrank';

interface Props {
  readonly recipes: readonly RecipeInfo[];
  /** The entries of the last visit. */
  readonly kept: readonly Entry[] | undefined;
}

export function Desk({ recipes, kept }: Props) {
  const shelf = useShelf(kept);
  const intake = useIntake(shelf);
  const dragging = useDropAndPaste(intake);
  const [settings, change] = useSettings();

  const recipeOf = (wanted?: string) => recipes.find(({ name }) => name === wanted);
  const recipe = recipeOf(settings.recipe) ?? recipes.find((one) => one.default) ?? recipes[0];
  const columns = [
    useColumn(recipe, shelf, settings),
    useColumn(recipeOf(settings.rival), shelf, settings),
  ].filter((column) => column !== undefined);
  const isComparing = columns.length > 1;
  const firstRival = recipe.name === RIVAL ? 'default' : RIVAL;
  const selection = useSelection(columns, shelf.sources, settings.query);
  const { passage, choice, isOpen } = selection;

  // On a narrow screen the source rises over the page, and must not hide the sentence.
  useEffect(() => {
    if (isOpen)
      document
        .querySelector('li:has(> .sentence[aria-current=true])')
        ?.scrollIntoView({ block: 'nearest' });
  }, [choice, isOpen]);

  const hasRead = shelf.entries.some(({ read }) => read);
  return (
    <main class={isComparing ? 'desk comparing' : 'desk'}>
      <Documents {...{ shelf, intake, selection }} />

      <section class="summary" aria-labelledby="summary-title">
        <header class="pane-head">
          <h2 id="summary-title">{hasRead ? 'What is new' : 'Summary'}</h2>
          <button
            class="link"
            aria-pressed={isComparing}
            onClick={() => change({ rival: isComparing ? undefined : firstRival })}
          >
            <Icon name="compare" /> Compare recipes
          </button>
        </header>
        <Controls settings={settings} onChange={change} />
        {columns[0].question ? (
          <div class="cards">
            {columns.map((column, side) => (
              <SummaryCard
                {...{ column, recipes, selection }}
                label={side === 0 ? 'Summary' : 'Comparison'}
                other={columns[1 - side]}
                onRecipe={(name) => change(side === 0 ? { recipe: name } : { rival: name })}
              />
            ))}
          </div>
        ) : (
          <p class="empty" role="status">
            {hasRead
              ? 'You have read everything. Add more documents to see what is new in them.'
              : 'Add a few documents, and their summary appears here.'}
          </p>
        )}
      </section>

      {passage && <SourcePane {...{ passage, selection, isComparing }} sources={shelf.sources} />}
      {dragging && <div class="drop">Drop files to add them</div>}
    </main>
  );
}
