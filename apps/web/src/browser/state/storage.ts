/** Keeps the entries in this browser, and the same in all its tabs. */
import { get, set } from 'idb-keyval';
import pLimit from 'p-limit';
import type { Entry } from './entries.js';

const KEY = 'sumwright-entries';
const tabs = new BroadcastChannel(KEY);
const writing = pLimit(1);

/** Nothing on a first visit. A browser that refuses storage is reported by the first save. */
export const loadEntries = () =>
  Promise.resolve()
    .then(() => get<readonly Entry[]>(KEY))
    .catch(() => undefined);

export function saveEntries(entries: readonly Entry[]): Promise<void> {
  // Each file of a large folder is a change, and only the latest list needs writing.
  writing.clearQueue();
  return writing(async () => {
    await set(KEY, entries);
    tabs.postMessage('saved');
  });
}

/** Hears what other tabs save. Gives the function that stops it. */
export function watchEntries(onChange: (entries: readonly Entry[]) => void): () => void {
  const listener = async () => {
    const entries = await loadEntries();
    if (entries) onChange(entries);
  };
  tabs.addEventListener('message', listener);
  return () => tabs.removeEventListener('message', listener);
}
