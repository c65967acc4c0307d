import type { Document } from '@sumwright/core';
import { useState } from 'preact/hooks';
import { readFile } from '../api.js';
import { EXAMPLE } from '../example.js';
import { problemOf } from '../problem.js';

export interface Entry {
  readonly document: Document;
  readonly read: boolean;
}

interface Removal {
  readonly before: readonly Entry[];
  readonly after: readonly Entry[];
}

const unread = (document: Document): Entry => ({ document, read: false });
const isExample = ({ document }: Entry) => EXAMPLE.includes(document);

/** The user's first documents replace the example. A name that is taken gets a number. */
function extended(entries: readonly Entry[], documents: readonly Document[]): Entry[] {
  const all = entries.filter((entry) => !isExample(entry));
  const texts = new Map(all.map(({ document }) => [document.id, document.text]));
  for (const document of documents) {
    let { id } = document;
    for (let copy = 2; texts.has(id) && texts.get(id) !== document.text; copy++) {
      id = `${document.id} (${copy})`;
    }
    if (!texts.has(id)) all.push(unread({ ...document, id }));
    texts.set(id, document.text);
  }
  return all;
}

/** The documents on the page. They live only here: the server stores none. */
export function useShelf() {
  const [entries, setEntries] = useState<readonly Entry[]>(() => EXAMPLE.map(unread));
  const [problems, setProblems] = useState<readonly string[]>([]);
  const [loading, setLoading] = useState(0);
  const [removal, setRemoval] = useState<Removal>();

  function keepOnly(after: readonly Entry[]) {
    setRemoval({ before: entries, after });
    setEntries(after);
  }
  // Any later change would be lost by going back.
  const undoable = removal?.after === entries ? removal : undefined;

  /** Each file goes by itself, so that a bad one does not keep out the rest. */
  async function addFiles(files: readonly File[]) {
    setProblems([]);
    setLoading((count) => count + files.length);
    const documents: Document[][] = [];
    for (const file of files) {
      try {
        documents.push(await readFile(file));
      } catch (error) {
        const { message } = problemOf(error);
        const named = message.includes(file.name) ? message : `${file.name}: ${message}`;
        setProblems((before) => [...before, named]);
      }
      setLoading((count) => count - 1);
    }
    if (documents.length > 0) setEntries((before) => extended(before, documents.flat()));
  }

  return {
    entries,
    problems,
    loading,
    isExample: entries.some(isExample),
    addFiles,
    addText: (text: string, name = '') =>
      setEntries((before) => extended(before, [{ id: name.trim() || 'Pasted text', text }])),
    setRead: (target: Entry, read: boolean) =>
      setEntries((before) =>
        before.map((entry) => (entry === target ? { ...entry, read } : entry)),
      ),
    remove: (target: Entry) => keepOnly(entries.filter((entry) => entry !== target)),
    clear: () => keepOnly([]),
    /** How many documents `undo` would bring back. */
    removed: undoable ? undoable.before.length - entries.length : 0,
    undo: () => undoable && setEntries(undoable.before),
    showExample: () => setEntries(EXAMPLE.map(unread)),
    dismissProblems: () => setProblems([]),
  };
}

export type Shelf = ReturnType<typeof useShelf>;
