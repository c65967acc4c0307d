import * as z from 'zod';
import type { Weights } from '../analysis/conversion.js';
import type { Features, Filter, Kind, Learner, Orderer, Selector, Trimmer } from './kinds.js';

export type Options = Readonly<Record<string, unknown>>;

/** A component as a recipe names it: `"greedy"` or `{ "use": "greedy", "similarity": 0.4 }`. */
export type Ref = string | ({ readonly use: string } & Options);

/** For an option whose value is another component. */
export const refSchema: z.ZodType<Ref, Ref> = z.union(
  [z.string(), z.looseObject({ use: z.string() })],
  'expected the name of a component, or an object with "use"',
);

export const nameOf = (ref: Ref): string => (typeof ref === 'string' ? ref : ref.use);

export function optionsOf(ref: Ref): Options {
  if (typeof ref === 'string') return {};
  const { use, ...options } = ref;
  return options;
}

/** The parts of a request, beside the documents, that a component may declare that it uses. */
export const REQUEST_FIELDS = ['query', 'seen', 'budget', 'references'] as const;
export type RequestField = (typeof REQUEST_FIELDS)[number];

/**
 * When a need applies: to a request with some field, to text in English or in another language,
 * or while the component that has the need is trained or is not.
 */
export type Occasion = RequestField | 'english' | 'foreign' | 'training' | 'prediction';

/** A dependency on another component, whose value has the type `Value`. */
export interface Need<Value = unknown> {
  readonly kind: Kind;
  readonly ref: Ref;
  /** Load it only on this occasion; on others its value is undefined. */
  readonly when?: Occasion;
  /** Options that the needed component receives only if it has them. */
  readonly offers?: Options;
  /** Never set: it only carries the type. */
  readonly value?: Value;
}

/** Plain JavaScript may write a need as `'weighter:prob'`. */
export type Needs = Readonly<Record<string, Need | `${Kind}:${string}` | readonly Need[]>>;

export type Supplied<Declared extends Needs> = {
  readonly [Name in keyof Declared]: Declared[Name] extends readonly Need<infer Value>[]
    ? readonly Value[]
    : Declared[Name] extends Need<infer Value>
      ? Value
      : Declared[Name] extends `weighter:${string}`
        ? Weights
        : unknown;
};

const needOf =
  <Fixed>(kind: Kind) =>
  <Value = Fixed>(ref: Ref, options?: Options): Need<NoInfer<Value>> => ({
    kind,
    ref: options ? { ...optionsOf(ref), ...options, use: nameOf(ref) } : ref,
  });

export const need = {
  resource: needOf<unknown>('resource'),
  annotator: needOf<unknown>('annotator'),
  weighter: needOf<Weights>('weighter'),
  feature: needOf<Features>('feature'),
  target: needOf<Weights>('target'),
  learner: needOf<Learner>('learner'),
  filter: needOf<Filter>('filter'),
  trimmer: needOf<Trimmer>('trimmer'),
  selector: needOf<Selector>('selector'),
  orderer: needOf<Orderer>('orderer'),
  when: <Value>(when: Occasion, wanted: Need<Value>): Need<Value | undefined> => ({
    ...wanted,
    when,
  }),
};
