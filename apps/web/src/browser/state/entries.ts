/** The list of documents, as plain data. */
import type { Document } from '@sumwright/core';
import { EXAMPLE } from '../example.js';

/** One file or pasted text, however many documents it holds. */
export interface Entry {
  /** No two entries have the same, and each document's id starts with it. */
  readonly name: string;
  readonly documents: readonly Document[];
  /** What the reader left out of the file. */
  readonly notices: readonly string[];
  readonly read: boolean;
  /** When it was dropped, and its place among the files of that drop: they arrive in any order. */
  readonly batch: number;
  readonly rank: number;
}

const EXAMPLE_BATCH = 0;

export const EXAMPLE_ENTRIES: readonly Entry[] = EXAMPLE.map((document, rank) => ({
  name: document.id,
  documents: [document],
  notices: [],
  read: false,
  batch: EXAMPLE_BATCH,
  rank,
}));

export const isExample = ({ batch }: Entry) => batch === EXAMPLE_BATCH;

export const titleOf = ({ name, documents }: Entry) =>
  (documents.length === 1 && documents[0].title) || name;

export const haveSameText = (one: Entry, other: Entry) =>
  one.documents.length === other.documents.length &&
  one.documents.every(({ text }, at) => text.trim() === other.documents[at].text.trim());

export function renamed(entry: Entry, name: string): Entry {
  const documents = entry.documents.map((document) => {
    const { id } = document;
    const rest = id.startsWith(entry.name) ? id.slice(entry.name.length) : `#${id}`;
    return { ...document, id: name + rest };
  });
  return { ...entry, name, documents };
}

/** The user's first entry replaces the example. A name that is taken gets a number. */
export function withEntry(entries: readonly Entry[], entry: Entry): Entry[] {
  const own = entries.filter((other) => !isExample(other));
  const namesOf = ({ name, documents }: Entry) => [name, ...documents.map(({ id }) => id)];
  const taken = new Set(own.flatMap(namesOf));
  let added = entry;
  for (let copy = 2; namesOf(added).some((name) => taken.has(name)); copy++) {
    added = renamed(entry, `${entry.name} (${copy})`);
  }
  return [...own, added].sort((a, b) => a.batch - b.batch || a.rank - b.rank);
}

/** A document, and where it stands in the list. */
export interface Source {
  readonly document: Document;
  readonly entry: Entry;
  /** Of the entry in the list. */
  readonly place: number;
  /** Of the document in its entry. */
  readonly part: number;
}

export type Sources = ReadonlyMap<string, Source>;

export const sourcesOf = (entries: readonly Entry[]): Sources =>
  new Map(
    entries.flatMap((entry, place) =>
      entry.documents.map((document, part) => [document.id, { document, entry, place, part }]),
    ),
  );

/** Nothing if the document has gone, even where another has taken its id. */
export function locate(sources: Sources, document: Document | undefined): Source | undefined {
  const source = document && sources.get(document.id);
  return source?.document === document ? source : undefined;
}
