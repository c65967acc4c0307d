import {
  ClusterCache,
  type Document,
  type Layer,
  type Node,
  type Normalizer,
  partOfAnalysis,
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
  /** The source that it is a part of, and the places of its documents there. */
  private origin: { readonly whole: Source; readonly places: readonly number[] } | undefined;

  constructor(
    readonly documents: readonly Document[],
    /** Whether the text is itself a summary, so that it needs no summarizing. */
    readonly isSummary = false,
  ) {}

  static ofText(text: string, isSummary = false): Source {
    return new Source([{ id: '1', text }], isSummary);
  }

  /** Some of the documents, whose analysis is cut from this one's. */
  part(places: readonly number[]): Source {
    const part = new Source(places.map((place) => this.documents[place]));
    part.origin = { whole: this, places };
    return part;
  }

  /** The same object while the query stays the same, so that what was computed from it is kept. */
  queryOf(text: string): Source {
    if (this.query?.documents[0].text !== text) this.query = Source.ofText(text);
    return this.query;
  }

  /** Reads the documents with a loaded normalizer, unless an earlier reading has all the layers. */
  read(
    runtime: Runtime,
    normalizer: Node,
    language: string,
    wanted: ReadonlySet<Layer>,
  ): ClusterCache {
    const earlier = this.readings.find(
      (reading) =>
        reading.normalizer === normalizer && reading.cache.analysis.language === language,
    );
    if (earlier && [...wanted].every((layer) => earlier.layers.has(layer))) return earlier.cache;
    const layers = new Set([...(earlier?.layers ?? []), ...wanted]);
    const normalize = runtime.valueOf(normalizer) as Normalizer;
    const { origin, documents } = this;
    const cache = new ClusterCache(
      origin
        ? partOfAnalysis(
            origin.whole.read(runtime, normalizer, language, layers).analysis,
            origin.places,
          )
        : normalize({ documents, language, layers }),
    );
    this.readings = [{ normalizer, layers, cache }, ...this.readings.filter((r) => r !== earlier)];
    return cache;
  }
}
