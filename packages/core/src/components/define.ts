/** These functions add nothing but a `kind` and types: a plain object is a component too. */
import type { Unit, Units } from '../analysis/units.js';
import type { Columns, TrainingSet } from '../models/table.js';
import type { Measure } from '../selection/budget.js';
import type {
  ClusterContext,
  ClusterDefinition,
  Component,
  Definition,
  OptionsOf,
  OptionsShape,
  Setting,
} from './component.js';
import type * as kinds from './kinds.js';
import type { Needs } from './needs.js';
import type { ExamplesInput } from './training.js';

type None = Record<never, never>;

type Context<S extends OptionsShape, N extends Needs, L, P> = Setting<S, N, L> & ClusterContext<P>;
type UnitContext<S extends OptionsShape, N extends Needs, L, P> = Context<S, N, L, P> & {
  readonly units: Units;
};
interface HasUnit<S extends OptionsShape> {
  readonly unit: Unit | ((options: OptionsOf<S>) => Unit);
}

/** The fields particular to each kind, given its options S, needs N, loaded L and prepared P. */
interface Particulars<S extends OptionsShape, N extends Needs, L, P> {
  reader: {
    /** In lower case, with the dot. */
    readonly extensions: readonly string[];
    read(context: Setting<S, N, L> & kinds.ReaderJob): ReturnType<kinds.Reader>;
  };
  normalizer: {
    /** Raise it when tokens or sentences change: models record it. */
    readonly version: string;
    normalize(context: Setting<S, N, L> & kinds.NormalizerJob): ReturnType<kinds.Normalizer>;
  };
  /** Its value is what `load` gives. When that has a `hash`, models record it as a lexicon's. */
  resource: Required<Pick<Definition<S, N, L>, 'load'>>;
  measure: Required<Pick<Definition<S, N, Measure>, 'load'>>;
  renderer: { render(context: Setting<S, N, L> & kinds.RendererJob): string };
  metric: { score(context: Setting<S, N, L> & kinds.MetricJob): ReturnType<kinds.Metric> };
  annotator: { annotate(context: Context<S, N, L, P>): unknown };
  filter: {
    /** It never relaxes, even when it leaves no sentence. */
    readonly strict?: boolean;
    keep(context: Context<S, N, L, P>): kinds.Filter;
  };
  trimmer: { trim(context: Context<S, N, L, P>): kinds.Trimmer };
  weighter: HasUnit<S> & { weigh(context: UnitContext<S, N, L, P>): ArrayLike<number> };
  feature: HasUnit<S> & { extract(context: UnitContext<S, N, L, P>): Columns };
  target: HasUnit<S> & { label(context: UnitContext<S, N, L, P>): ArrayLike<number> };
  selector: {
    select(
      context: Omit<Context<S, N, L, P>, 'budget'> & kinds.SelectorJob & kinds.Scoring,
    ): ReturnType<kinds.Selector>;
  };
  orderer: {
    order(
      context: Context<S, N, L, P> & kinds.OrdererJob & kinds.Scoring,
    ): ReturnType<kinds.Orderer>;
  };
}

const definer =
  <K extends keyof Particulars<None, None, never, never>>(kind: K) =>
  <
    S extends OptionsShape = None,
    const N extends Needs = None,
    L = undefined,
    P = undefined,
    E = ExamplesInput,
  >(
    definition: ClusterDefinition<S, N, L, P, E> & Particulars<S, N, L, P>[K],
  ): Component => ({ ...definition, kind });

export const defineReader = definer('reader');
export const defineNormalizer = definer('normalizer');
export const defineResource = definer('resource');
export const defineMeasure = definer('measure');
export const defineRenderer = definer('renderer');
export const defineMetric = definer('metric');
export const defineAnnotator = definer('annotator');
export const defineFilter = definer('filter');
export const defineTrimmer = definer('trimmer');
export const defineWeighter = definer('weighter');
export const defineFeature = definer('feature');
export const defineTarget = definer('target');
export const defineSelector = definer('selector');
export const defineOrderer = definer('orderer');

export const defineLearner = <
  Fitted,
  S extends OptionsShape = None,
  const N extends Needs = None,
  L = undefined,
>(
  definition: Definition<S, N, L> & {
    fit(context: Setting<S, N, L> & TrainingSet): Fitted | Promise<Fitted>;
    predict(context: Setting<S, N, L> & kinds.PredictionJob<Fitted>): Float64Array;
  },
) => ({ ...definition, kind: 'learner' as const });
