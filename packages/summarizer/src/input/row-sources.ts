import { type Cluster, type Limits, toDocuments } from '@sumwright/core/runtime';
import { RECENT } from './history.js';
import { Source } from './source.js';

interface Kept {
  readonly contents: readonly unknown[];
  readonly source: Source;
}

/** Each field of each document, and each entry of its lists. */
const contentsOf = (documents: Cluster['documents']): unknown[] =>
  documents
    .map((entry) => (typeof entry === 'string' ? entry : Object.values(entry ?? {})))
    .flat(3);

const textOf = (entry: Cluster['documents'][number]) =>
  typeof entry === 'string' ? entry : entry?.text;

/** A row's analysis lives as long as its list of documents, unless the caller changes that list. */
export class RowSources {
  private readonly kept = new WeakMap<Cluster['documents'], Kept>();

  constructor(private readonly limits: Limits) {}

  /** The rows before another. Only the texts of the older ones are read, so only those are checked. */
  ofEarlier(rows: readonly Cluster[]): Source[] {
    return rows.map((row, at) => {
      const source = at < rows.length - RECENT ? this.kept.get(row.documents)?.source : undefined;
      const isSame =
        source?.documents.length === row.documents.length &&
        row.documents.every((entry, place) => textOf(entry) === source.documents[place].text);
      return isSame ? source : this.of(row);
    });
  }

  of({ id, documents }: Cluster): Source {
    const contents = contentsOf(documents);
    const kept = this.kept.get(documents);
    const isSame =
      kept?.contents.length === contents.length &&
      kept.contents.every((value, at) => value === contents[at]);
    if (isSame) return kept.source;
    const source = new Source(toDocuments(documents, this.limits, `Cluster "${id}"`));
    this.kept.set(documents, { contents, source });
    return source;
  }
}
