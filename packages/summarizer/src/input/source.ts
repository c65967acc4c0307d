import {
  ClusterCache,
  type Document,
  type Layer,
  type Node,
  type Normalizer,
  type Runtime,
} from '@sumwright/core/runtime';

interface Reading {
  readonly normalizer: Node;
  readonly layers: ReadonlySet<Layer>;
  readonly cache: ClusterCache;
}

/** Checked documents, with all that has been worked out about them. */
export class Source {
  /** Given by the caller, or detected on first need. */
  language: string | undefined;
  private readings: Reading[] = [];
  private query: Source | undefined;

  constructor(
    readonly documents: readonly Document[],
    /** Whether the text is itself a summary, so that it needs no summarizing. */
    readonly isSummary = false,
  ) {}

  static ofText(text: string, isSummary = false): Source {
    return new Source([{ id: '1', text }], isSummary);
  }

  /** The same object while the query stays the same, so that what was computed from it is kept. */
  queryOf(text: string): Source {
    if (this.query?.documents[0].text !== text) this.query = Source.ofText(text);
    return this.query;
  }

  /** Reads the documents with a loaded normalizer, unless an earlier reading has all the layers. */
  read(runtime: Runtime, normalizer: Node, language: string, wanted: ReadonlySet<Layer>) {
    const earlier = this.readings.find(
      (reading) =>
        reading.normalizer === normalizer && reading.cache.analysis.language === language,
    );
    if (earlier && [...wanted].every((layer) => earlier.layers.has(layer))) return earlier.cache;
    const layers = new Set([...(earlier?.layers ?? []), ...wanted]);
    const normalize = runtime.valueOf(normalizer) as Normalizer;
    const cache = new ClusterCache(normalize({ documents: this.documents, language, layers }));
    this.readings = [{ normalizer, layers, cache }, ...this.readings.filter((r) => r !== earlier)];
    return cache;
  }
}
