import * as z from 'zod';
import { SumwrightError } from '../errors.js';
import type { Recipe } from '../recipes/recipe.js';
import { validate } from '../validation.js';
import { decodePack, encodePack } from './pack.js';

export const MODEL_FORMAT = 1;

const stageSchema = z.object({
  /** The features, learner and target, each as `kind:name`, with every option spelled out. */
  components: z.array(z.object({ id: z.string(), options: z.record(z.string(), z.unknown()) })),
  /** The trainable component's own options. This and `graph` are absent from early files. */
  options: z.record(z.string(), z.unknown()).optional(),
  /** The component and everything below it. */
  graph: z
    .array(z.object({ id: z.string(), version: z.string(), builtIn: z.boolean() }))
    .optional(),
  unit: z.string(),
  normalizer: z.object({ name: z.string(), version: z.string() }),
  /** The content hash of each lexicon that the features read. */
  lexicons: z.record(z.string(), z.string()),
  /** What it was trained on. */
  data: z.array(z.object({ name: z.string(), hash: z.string(), clusters: z.int() })),
  columns: z.custom<string[]>(Array.isArray, 'expected a list of names'),
  /** The features whose columns have fixed names, not names from the text. */
  fixedColumns: z.array(z.string()).optional(),
  /** The learner's own: JSON and typed arrays. */
  parameters: z.unknown(),
});

const modelSchema = z.object({
  format: z.literal(MODEL_FORMAT),
  /** The recipe that was trained, which runs when a model is given without one. */
  recipe: z.object({ name: z.string(), layers: z.custom<Recipe['layers']>(Array.isArray) }),
  stages: z.record(z.string(), stageSchema),
});

/** One fitted component. */
export type Stage = z.output<typeof stageSchema>;
/** Every fitted stage of a recipe, by name. */
export type Model = z.output<typeof modelSchema>;

export const encodeModel = (model: Model): Uint8Array => encodePack(model);

export function decodeModel(bytes: Uint8Array, source: string): Model {
  const content = decodePack(bytes, source);
  const format = (content as Partial<Model> | null)?.format;
  if (typeof format === 'number' && format > MODEL_FORMAT) {
    throw new SumwrightError(
      'invalid-model',
      `${source} has format ${format}, and this release reads format ${MODEL_FORMAT}. Upgrade Sumwright.`,
    );
  }
  return toModel(content, source);
}

export const toModel = (value: unknown, source: string): Model =>
  validate(modelSchema, value, `${source} is not a model of a recipe`, 'invalid-model');
