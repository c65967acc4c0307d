import type { Analysis, Layer } from '../analysis/analysis.js';
import type { Weights } from '../analysis/conversion.js';
import type { Unit } from '../analysis/units.js';
import type { Document } from '../input/document.js';
import type { Limits } from '../input/limits.js';
import type { Column, Table, TrainingSet } from '../models/table.js';
import type { Keywords, Notice, Summary } from '../results.js';
import type { Budget } from '../selection/budget.js';
import type { Candidate, Choice } from '../selection/candidate.js';

/** Each kind of component, with the functions that a component of that kind must have. */
export const METHODS = {
  reader: ['read'],
  normalizer: ['normalize'],
  resource: ['load'],
  annotator: ['annotate'],
  filter: ['keep'],
  trimmer: ['trim'],
  weighter: ['weigh'],
  feature: ['extract'],
  target: ['label'],
  learner: ['fit', 'predict'],
  selector: ['select'],
  orderer: ['order'],
  measure: ['load'],
  renderer: ['render'],
  metric: ['score'],
} as const;

export type Kind = keyof typeof METHODS;
export const KINDS = Object.keys(METHODS) as Kind[];

// Below: what each kind is given beside its context, and what those who need it receive.

export interface ReaderJob {
  readonly bytes: Uint8Array;
  /** The file as the user named it: for ids and messages. */
  readonly name: string;
  readonly encoding?: string;
  readonly field?: string;
  readonly limits: Limits;
  /** Tells the user what was left out of the file, or could not be read. */
  notify?(notice: Notice): void;
}
export type Reader = (job: ReaderJob) => Promise<Document[]> | Document[];

export interface NormalizerJob {
  readonly documents: readonly Document[];
  readonly language: string;
  readonly layers: ReadonlySet<Layer>;
}
export type Normalizer = (job: NormalizerJob) => Analysis;

export interface Features {
  readonly unit: Unit;
  /** Each is named `feature/column`. */
  readonly columns: readonly Column[];
}

export type Filter = (candidate: Candidate) => boolean;

/** Gives the candidates that take the place of one, which may be among them. */
export type Trimmer = (candidate: Candidate) => readonly Candidate[];

export interface SelectorJob {
  /** In text order. */
  readonly candidates: readonly Candidate[];
  readonly budget: Budget;
  /** In the summary already, such as an answer. They come first, and what overruns is dropped. */
  readonly given?: readonly Choice[];
  /** Runs the recipe's weighter, on the first call. */
  readonly weights: () => Weights;
}
/** What a selector or an orderer receives beside its job. */
export interface Scoring {
  /** The mean weight of a candidate's units, stop words counting 0. */
  score(candidate: Candidate): number;
}
/** Gives its choices in the order in which it made them. */
export type Selector = (job: SelectorJob) => readonly Choice[];

export interface OrdererJob {
  readonly choices: readonly Choice[];
  readonly weights: () => Weights;
}
export type Orderer = (job: OrdererJob) => readonly Choice[];

export interface PredictionJob<Parameters = unknown> {
  /** The columns of the training table, in the same order. */
  readonly table: Table;
  readonly parameters: Parameters;
}
export interface Learner {
  /** Gives JSON and typed arrays only. */
  fit(job: TrainingSet): unknown;
  predict(job: PredictionJob): Float64Array;
}

export interface RendererJob {
  readonly result: Summary | Keywords;
  readonly documents: readonly Document[];
}
export type Renderer = (job: RendererJob) => string;

export interface MetricJob {
  /** One sentence a line. */
  readonly summary: string;
  readonly references: readonly string[];
}
/** Gives named scores. */
export type Metric = (job: MetricJob) => Readonly<Record<string, number>>;
