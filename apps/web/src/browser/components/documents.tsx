import { dayOf } from '@sumwright/formats/citation';
import { useRef, useState } from 'preact/hooks';
import type { Shelf } from '../state/use-shelf.js';
import { Badge } from './badge.js';
import { Dialog } from './dialog.js';
import { Icon } from './icon.js';

interface Props {
  readonly shelf: Shelf;
  /** The id of the document in the source pane. */
  readonly shown: string | undefined;
  onShow(id: string): void;
}

/** Rows to draw at first: one CSV file may hold thousands of documents. */
const FIRST_ROWS = 200;

export function Documents({ shelf, shown, onShow }: Props) {
  const { entries, problems, loading, removed } = shelf;
  const [pasting, setPasting] = useState(false);
  const [rows, setRows] = useState(FIRST_ROWS);
  const picker = useRef<HTMLInputElement>(null);
  return (
    <section class="documents" aria-labelledby="documents-title">
      <header class="pane-head">
        <h2 id="documents-title">Documents</h2>
        {shelf.isExample && <span class="tag">Example</span>}
        <button class="link" onClick={entries.length > 0 ? shelf.clear : shelf.showExample}>
          {entries.length > 0 ? 'Clear' : 'Try the example'}
        </button>
      </header>

      <div class="intake">
        <button class="button primary" onClick={() => picker.current?.click()}>
          <Icon name="add" /> Add files
        </button>
        <button class="button" onClick={() => setPasting(true)}>
          <Icon name="paste" /> Paste text
        </button>
        <p role="status">
          {loading > 0
            ? `Reading ${loading} ${loading === 1 ? 'file' : 'files'}…`
            : 'PDF, Word, web pages, Markdown, subtitles or text. You can drop them anywhere.'}
        </p>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            void shelf.addFiles([...(currentTarget.files ?? [])]);
            currentTarget.value = '';
          }}
        />
      </div>

      {problems.length > 0 && (
        <div class="problem" role="alert">
          {problems.map((problem) => (
            <p>{problem}</p>
          ))}
          <button class="link" onClick={shelf.dismissProblems}>
            Dismiss
          </button>
        </div>
      )}

      {removed > 0 && (
        <p class="note removed" role="status">
          Removed {removed} {removed === 1 ? 'document' : 'documents'}.
          <button class="link" onClick={shelf.undo}>
            Undo
          </button>
        </p>
      )}

      <ol class="shelf">
        {entries.slice(0, rows).map((entry, place) => {
          const { id, title } = entry.document;
          const name = title ?? id;
          const detail = dayOf(entry.document) ?? (title && id);
          return (
            <li key={id} class={entry.read ? 'entry read' : 'entry'}>
              <button class="open" aria-current={id === shown} onClick={() => onShow(id)}>
                <Badge place={place} />
                <span class="name" dir="auto">
                  {name}
                </span>
              </button>
              {detail && <span class="detail">{detail}</span>}
              <label class="check">
                <input
                  type="checkbox"
                  aria-label={`Read: ${name}`}
                  checked={entry.read}
                  onChange={({ currentTarget }) => shelf.setRead(entry, currentTarget.checked)}
                />
                Read
              </label>
              <button
                class="tool"
                aria-label={`Remove ${name}`}
                onClick={() => shelf.remove(entry)}
              >
                <Icon name="close" />
              </button>
            </li>
          );
        })}
      </ol>
      {entries.length > rows && (
        <button class="link" onClick={() => setRows(rows * 2)}>
          Show more of the {entries.length} documents
        </button>
      )}
      {entries.length > 1 && <p class="hint">Tick “Read” to see only what is new.</p>}

      {pasting && (
        <Dialog
          title="Paste a document"
          action="Add"
          onClose={() => setPasting(false)}
          onSubmit={(fields) =>
            shelf.addText(String(fields.get('text')), String(fields.get('name')))
          }
        >
          <label class="field">
            Text
            <textarea name="text" rows={12} required dir="auto" />
          </label>
          <label class="field">
            Name, for citations (optional)
            <input type="text" name="name" autocomplete="off" />
          </label>
        </Dialog>
      )}
    </section>
  );
}
