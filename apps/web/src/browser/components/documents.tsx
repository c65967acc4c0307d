import { useRef } from 'preact/hooks';
import { isExample } from '../state/entries.js';
import type { Intake } from '../state/use-intake.js';
import type { Selection } from '../state/use-selection.js';
import type { Shelf } from '../state/use-shelf.js';
import { AddButtons } from './add-buttons.js';
import { EntryList } from './entry-list.js';
import { Uploads } from './uploads.js';

interface Props {
  readonly shelf: Shelf;
  readonly intake: Intake;
  readonly selection: Selection;
}

/** A click can move another control under the pointer. The rest of a double click must miss it. */
function useStrayClickGuard() {
  const first = useRef<Element | null>(null);
  return (event: MouseEvent) => {
    const control = (event.target as Element).closest('button, label');
    if (event.detail <= 1) first.current = control;
    else if (control !== first.current) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
}

export function Documents({ shelf, intake, selection }: Props) {
  const { entries, canUndo, canRedo } = shelf;
  const guard = useStrayClickGuard();
  return (
    <section class="documents" aria-labelledby="documents-title" onClickCapture={guard}>
      <header class="pane-head">
        <h2 id="documents-title">Documents</h2>
        {entries.some(isExample) && <span class="tag">Example</span>}
        <button class="link" onClick={intake.clear}>
          Clear
        </button>
      </header>
      <AddButtons intake={intake} />
      <Uploads intake={intake} />
      {!shelf.isSaved && (
        <p class="problem" role="alert">
          This browser cannot keep your changes, so they will be gone after a reload. Its storage is
          full or turned off.
        </p>
      )}

      {entries.length > 0 ? (
        <>
          <EntryList shelf={shelf} selection={selection} />
          <p class="hint">
            {entries.length > 1 && 'Tick “Read” to see only what is new. '}
            The list stays in this browser until cleared.
          </p>
        </>
      ) : (
        <button class="link" onClick={shelf.showExample}>
          Try the example
        </button>
      )}

      {(canUndo || canRedo) && (
        <p class="note bar steps">
          <span role="status">{shelf.lastStep ?? 'Nothing more to undo'}</span>
          <button class="link" aria-disabled={!canUndo} onClick={shelf.undo}>
            Undo
          </button>
          <button class="link" aria-disabled={!canRedo} onClick={shelf.redo}>
            Redo
          </button>
        </p>
      )}
    </section>
  );
}
