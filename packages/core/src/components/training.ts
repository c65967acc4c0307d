/** The contract of a component that is fitted to data. */
import type { Analysis } from '../analysis/analysis.js';
import type { Evidence } from '../input/cluster.js';
import type { Table } from '../models/table.js';
import type { Ref } from './needs.js';

/** The fields of a cluster file that a component can learn from. */
export const SUPERVISION = ['references', 'answers', 'labels'] as const;

export interface Trainable {
  /** The name of its part of a model file. */
  readonly stage: string;
  /** It learns from the clusters that have this field; `references` when absent. */
  readonly from?: (typeof SUPERVISION)[number];
  /** Fits its examples, which are then tables. Without one, the component has its own `fit`. */
  readonly learner?: Ref;
  /** A resource that gives the model to take the stage from when the caller's model lacks it. */
  readonly shipped?: Ref;
  /** It learns as if no cluster had a query. */
  readonly withoutQuery?: boolean;
}

export interface AnalyzedReference {
  readonly analysis: Analysis;
  /** The length that was asked of its writer, or else its own. */
  readonly words: number;
}

/** What is known to be right for a cluster. Only `examples` sees it. */
export interface Truth {
  readonly references: readonly AnalyzedReference[];
  /** Any of these answers the query. None means that the documents do not answer it. */
  readonly answers: readonly string[];
  readonly evidence: readonly Evidence[];
  /** What the cluster's `labels` hold under the name of the stage. */
  readonly labels: unknown;
}

/** A table, or named columns of one length. */
export type TableInput = Table | Readonly<Record<string, ArrayLike<number>>>;

export interface ExamplesInput {
  readonly table: TableInput;
  readonly targets: ArrayLike<number>;
}

/** A component's fitted stage. */
export interface Fitted {
  /** What the learner's `fit`, or the component's own, gave. */
  readonly parameters: unknown;
  /** The learner's prediction for each row. Columns meet those of the training by name. */
  predict(table: TableInput): Float64Array;
}
