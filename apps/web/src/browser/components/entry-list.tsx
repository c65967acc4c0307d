import { dayOf } from '@sumwright/formats/citation';
import { useState } from 'preact/hooks';
import { type Entry, titleOf } from '../state/entries.js';
import type { Selection } from '../state/use-selection.js';
import type { Shelf } from '../state/use-shelf.js';
import { counted } from '../wording.js';
import { Badge } from './badge.js';
import { Icon } from './icon.js';

/** Rows to draw at first: a folder may hold thousands of files. */
const FIRST_ROWS = 200;

function detailOf({ name, documents }: Entry): string | undefined {
  if (documents.length > 1) return counted(documents.length, 'document');
  return dayOf(documents[0]) ?? (documents[0].title && name);
}

export function EntryList({ shelf, selection }: { shelf: Shelf; selection: Selection }) {
  const { entries } = shelf;
  const [rows, setRows] = useState(FIRST_ROWS);
  return (
    <>
      <ol class="shelf">
        {entries.slice(0, rows).map((entry, place) => {
          const [title, detail] = [titleOf(entry), detailOf(entry)];
          const source = { document: entry.documents[0], entry, place, part: 0 };
          return (
            <li key={entry.name} class={entry.read ? 'entry read' : 'entry'}>
              <button
                class="open"
                title={entry.name}
                aria-current={entry === selection.passage?.entry}
                onClick={() => selection.showDocument(source)}
              >
                <Badge place={place} />
                <span class="name" dir="auto">
                  {title}
                </span>
              </button>
              {detail && <span class="detail">{detail}</span>}
              <label class="check">
                <input
                  type="checkbox"
                  aria-label={`Read: ${title}`}
                  checked={entry.read}
                  onChange={({ currentTarget }) => shelf.setRead(entry, currentTarget.checked)}
                />
                Read
              </label>
              <button
                class="tool"
                aria-label={`Remove ${title}`}
                onClick={() => shelf.remove(entry)}
              >
                <Icon name="close" />
              </button>
              {entry.notices.map((notice) => (
                <p class="note warning">{notice}</p>
              ))}
            </li>
          );
        })}
      </ol>
      {entries.length > rows && (
        <button class="link" onClick={() => setRows(rows * 2)}>
          Show more of the {counted(entries.length, 'file')}
        </button>
      )}
    </>
  );
}
