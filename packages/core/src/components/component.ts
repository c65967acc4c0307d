import type * as z from 'zod';
import type { Analysis, Layer } from '../analysis/analysis.js';
import type { Unit, Units } from '../analysis/units.js';
import type { Budget } from '../selection/budget.js';
import type { Kind } from './kinds.js';
import type { Needs, Options, RequestField, Supplied } from './needs.js';
import type { AnalyzedReference, ExamplesInput, Fitted, Trainable, Truth } from './training.js';

/** Each option's schema. A number, string or boolean stands for an option with that default. */
export type OptionsShape = Readonly<Record<string, z.ZodType | number | string | boolean>>;

export type OptionsOf<Shape extends OptionsShape> = {
  readonly [Name in keyof Shape]: Shape[Name] extends z.ZodType
    ? z.output<Shape[Name]>
    : Shape[Name] extends number
      ? number
      : Shape[Name] extends string
        ? string
        : boolean;
};

/** What every function of a component receives. */
export interface Setting<Shape extends OptionsShape, Declared extends Needs, Loaded> {
  readonly options: OptionsOf<Shape>;
  /** Each is computed when it is first read, and once for a cluster. */
  readonly needs: Supplied<Declared>;
  /** What `load` gave. */
  readonly loaded: Loaded;
}

/** A component sees only the fields that it lists in `uses`; the others look absent. */
export interface RequestFields {
  readonly query: Analysis | undefined;
  /** What the reader already knows, oldest first. */
  readonly seen: readonly Analysis[];
  readonly budget: Budget | undefined;
  /** In training, and for an oracle. */
  readonly references: readonly AnalyzedReference[];
}

export interface ClusterContext<Prepared> extends RequestFields {
  readonly analysis: Analysis;
  /** What `prepare` gave. */
  readonly prepared: Prepared;
  /** The stage of a trainable component. */
  readonly fitted: Fitted;
}

export interface Definition<Shape extends OptionsShape, Declared extends Needs, Loaded> {
  readonly name: string;
  /** One line. */
  readonly description: string;
  /** Raise it when its results change: a model that was fitted on another version is refused. */
  readonly version?: string;
  readonly options?: Shape;
  readonly needs?: Declared | ((options: OptionsOf<Shape>) => Declared);
  /** It gives wrong results in other languages, so a recipe that holds it refuses them. */
  readonly english?: boolean;
  /** Fetches heavy libraries and files, once, on first need. Of `needs` it may read resources. */
  load?(setting: Omit<Setting<Shape, Declared, unknown>, 'loaded'>): Loaded | Promise<Loaded>;
}

/** A component that works on a cluster. */
export interface ClusterDefinition<
  Shape extends OptionsShape,
  Declared extends Needs,
  Loaded,
  Prepared,
  Example = ExamplesInput,
> extends Definition<Shape, Declared, Loaded> {
  /** The request fields that it reads. They are part of its key in the cache. */
  readonly uses?: readonly RequestField[];
  readonly layers?: readonly Layer[];
  /** The options that may change without refitting a model that reads this component. */
  readonly adjustable?: readonly (keyof Shape & string)[];
  /** Asynchronous work on one cluster, such as a call to a service, before the rest runs. */
  prepare?(
    context: Setting<Shape, Declared, Loaded> &
      ClusterContext<undefined> & { readonly signal?: AbortSignal },
  ): Prepared | Promise<Prepared>;
  /** Makes `train` fit it. It then needs `examples`, and its function receives `fitted`. */
  readonly trainable?: Trainable | ((options: OptionsOf<Shape>) => Trainable);
  /** What one cluster teaches, if anything. With a learner, a table and a target for each row. */
  examples?(
    context: Setting<Shape, Declared, Loaded> &
      Omit<ClusterContext<Prepared>, 'fitted'> &
      Truth & { readonly units: Units },
  ): Example | undefined;
  /** In place of a learner. Gives JSON and typed arrays only. */
  fit?(
    context: Setting<Shape, Declared, Loaded> & {
      readonly examples: readonly Example[];
      /** How much each of them counts. */
      readonly weights: readonly number[];
    },
  ): unknown;
}

/** A component of any kind, as the container holds it. */
export interface Component {
  readonly kind: Kind;
  readonly name: string;
  readonly description: string;
  readonly options?: OptionsShape;
  readonly needs?: Needs | ((options: never) => Needs);
  readonly english?: boolean;
  readonly uses?: readonly RequestField[];
  readonly layers?: readonly Layer[];
  readonly adjustable?: readonly string[];
  readonly unit?: Unit | ((options: never) => Unit);
  readonly strict?: boolean;
  readonly version?: string;
  readonly extensions?: readonly string[];
  readonly load?: unknown;
  readonly prepare?: unknown;
  readonly trainable?: Trainable | ((options: never) => Trainable);
}

export const idOf = ({ kind, name }: Pick<Component, 'kind' | 'name'>) => `${kind}:${name}`;

/** The value of a field that may depend on the options. */
export const withOptions = <Value>(field: Value | ((options: never) => Value), options: Options) =>
  typeof field === 'function' ? (field as (options: Options) => Value)(options) : field;
