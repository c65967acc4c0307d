import * as z from 'zod';
import { type Options, refSchema } from '../components/needs.js';
import { validate } from '../validation.js';
import { applyEdit, type Edit, merge } from './merge.js';

/** What a recipe's `when` can depend on. Where several hold, later ones win. */
export const CONDITIONS = ['query', 'seen', 'keywords', 'compress', 'trim', 'foreign'] as const;
export type Condition = (typeof CONDITIONS)[number];

const partsSchema = z.strictObject({
  /** A resource that tells the language. Without one, text is taken as English. */
  detector: refSchema.optional(),
  normalizer: refSchema,
  filters: z.array(refSchema).default([]),
  trimmers: z.array(refSchema).default([]),
  weighter: refSchema,
  selector: refSchema,
  /** Without one, sentences stay in the order in which they were chosen. */
  orderer: refSchema.optional(),
  /** An annotator that finds the answer to a query, for summaries to open with and for `compress`. */
  answers: refSchema.optional(),
  /** An annotator that tells which sentences later ones have overtaken. */
  relations: refSchema.optional(),
  /** An annotator that tells what context an answer or a later word must bring. */
  judge: refSchema.optional(),
  /** An annotator that groups the documents, so that a summary without a query tells each story. */
  stories: refSchema.optional(),
  /** Input that fits the budget comes back whole. */
  whole: z.boolean().default(false),
  /** Whether components get seen text as it is, or this recipe's summaries of it. */
  seen: z.enum(['documents', 'summaries']).default('documents'),
  /** A resource that gives the model to use when the caller names none. */
  model: refSchema.optional(),
});

/** The components that one request runs. */
export type RecipeParts = z.output<typeof partsSchema>;

/** Any of a recipe's parts, each to be merged into what it inherits. */
const patchShape = Object.fromEntries(
  Object.keys(partsSchema.shape).map((part) => [part, z.unknown().optional()]),
);

export const recipeFileSchema = z.strictObject({
  ...patchShape,
  $schema: z.string().optional(),
  name: z.string().optional(),
  description: z.string().optional(),
  extends: z.string().optional(),
  plugins: z.array(z.string()).optional(),
  when: z.partialRecord(z.enum(CONDITIONS), z.strictObject(patchShape)).optional(),
});

export type RecipeFile = z.input<typeof recipeFileSchema> & Options;

/** One step from nothing to a recipe. Layers are plain JSON, and apply in order. */
export type RecipeLayer = { readonly patch: Options; readonly when?: Condition } | Edit;

/** A recipe with everything that it extends, and the caller's changes. */
export interface Recipe {
  readonly name: string;
  readonly layers: readonly RecipeLayer[];
}

export function layersOfFile(file: RecipeFile): RecipeLayer[] {
  const { $schema, name, description, extends: parent, plugins, when, ...patch } = file;
  const conditional = CONDITIONS.flatMap((condition) => {
    const changes = when?.[condition];
    return changes ? [{ patch: changes, when: condition }] : [];
  });
  return [{ patch }, ...conditional];
}

export function partsOf({ name, layers }: Recipe, conditions: readonly Condition[]): RecipeParts {
  const merged = layers.reduce<unknown>((parts, layer) => {
    if (!('patch' in layer)) return applyEdit(parts, layer);
    return !layer.when || conditions.includes(layer.when) ? merge(parts, layer.patch) : parts;
  }, {});
  return validate(partsSchema, merged, `Recipe "${name}"`, 'invalid-recipe');
}
