import { join } from 'node:path';
import { type OutsideSummary, readSummaries } from '@sumwright/experiments';
import { loadClusters } from '@sumwright/formats';
import type { ClusterEntry, Summarizer } from '@sumwright/summarizer';

/** The data that tables are computed from, and the work that they share. */
export class DataFolder {
  private readonly results = new Map<unknown, unknown>();

  constructor(
    readonly path: string,
    /** Recipes that are made from it by `with` load each file once between them. */
    readonly summarizer: Summarizer,
  ) {}

  /** The clusters of `duc/NAME.jsonl`. */
  duc(name: string): Promise<ClusterEntry[]> {
    return loadClusters(join(this.path, 'duc', `${name}.jsonl`));
  }

  /** Other systems' summaries of those clusters. */
  peers(name: string): Promise<OutsideSummary[]> {
    return readSummaries(join(this.path, 'duc', `${name}-peers.jsonl`));
  }

  recipes(names: readonly string[]): Promise<Summarizer[]> {
    return Promise.all(names.map((recipe) => this.summarizer.with({ recipe })));
  }

  /** Runs `work` for the first table that asks, and gives the others the same result. */
  once<Result>(work: (data: DataFolder) => Result): Result {
    if (!this.results.has(work)) this.results.set(work, work(this));
    return this.results.get(work) as Result;
  }
}
