import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../wording.js';
import { type Entry, EXAMPLE_ENTRIES, sourcesOf, titleOf, withEntry } from './entries.js';
import { advanced, amended, begun, type History, redone, undone } from './history.js';
import { saveEntries, watchEntries } from './storage.js';

interface Step {
  readonly entries: readonly Entry[];
  /** What the user did to get here. */
  readonly label?: string;
  /** The drop that it added. */
  readonly batch?: number;
}

/** The documents on the page. Every change is saved in the browser, and can be undone. */
export function useShelf(kept: readonly Entry[] = EXAMPLE_ENTRIES) {
  const [history, setHistory] = useState(() => begun<Step>({ entries: kept }));
  const [isSaved, setSaved] = useState(true);
  // Files arrive between renders, and each must build on the one before.
  const latest = useRef(history);
  const current = () => latest.current.present.entries;

  const show = (next: History<Step>) => setHistory((latest.current = next));
  function commit(next: History<Step>) {
    show(next);
    saveEntries(next.present.entries).then(
      () => setSaved(true),
      () => setSaved(false),
    );
  }
  const change = (label: string, entries: readonly Entry[]) =>
    commit(advanced(latest.current, { entries, label }));

  useEffect(
    () =>
      watchEntries((entries) =>
        show(advanced(latest.current, { entries, label: 'Changed in another tab' })),
      ),
    [],
  );

  /** The files of one drop are one step. */
  function add(entry: Entry) {
    const { batch } = entry;
    const entries = withEntry(current(), entry);
    const added = entries.filter((other) => other.batch === batch);
    const label = `Added ${added.length > 1 ? counted(added.length, 'file') : titleOf(added[0])}`;
    const record = latest.current.present.batch === batch ? amended : advanced;
    commit(record(latest.current, { entries, label, batch }));
  }

  function clear() {
    const count = current().flatMap(({ documents }) => documents).length;
    if (count > 0) change(`Removed ${counted(count, 'document')}`, []);
  }

  const { entries, label } = history.present;
  return {
    entries,
    sources: useMemo(() => sourcesOf(entries), [entries]),
    isSaved,
    lastStep: label,
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
    current,
    add,
    clear,
    setRead: (target: Entry, read: boolean) =>
      change(
        `Marked as ${read ? 'read' : 'unread'}: ${titleOf(target)}`,
        current().map((entry) => (entry === target ? { ...entry, read } : entry)),
      ),
    remove: (target: Entry) =>
      change(
        `Removed ${titleOf(target)}`,
        current().filter((entry) => entry !== target),
      ),
    showExample: () => change('Added the example', EXAMPLE_ENTRIES),
    undo: () => commit(undone(latest.current)),
    redo: () => commit(redone(latest.current)),
  };
}

export type Shelf = ReturnType<typeof useShelf>;
