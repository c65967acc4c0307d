import { readFile } from 'node:fs/promises';
import * as z from 'zod';
import { SumwrightError } from '../errors.js';
import { unreadable } from '../input/unreadable.js';
import type { Recipe } from '../recipes/recipe.js';
import { validate } from '../validation.js';
import { decodePack, encodePack } from './pack.js';

export const MODEL_FORMAT = 1;

const stageSchema = z.object({
  /** The features, learner and target, each as `kind:name`, with every option spelled out. */
  components: z.array(z.object({ id: z.string(), options: z.record(z.string(), z.unknown()) })),
  unit: z.string(),
  normalizer: z.object({ name: z.string(), version: z.string() }),
  /** The content hash of each lexicon that the features read. */
  lexicons: z.record(z.string(), z.string()),
  /** What it was trained on. */
  data: z.array(z.object({ name: z.string(), hash: z.string(), clusters: z.int() })),
  columns: z.custom<string[]>(Array.isArray, 'expected a list of names'),
  /** The learner's own: JSON and typed arrays. */
  parameters: z.unknown(),
});

const modelSchema = z.object({
  format: z.literal(MODEL_FORMAT),
  /** The recipe that was trained, which runs when a model is given without one. */
  recipe: z.object({ name: z.string(), layers: z.custom<Recipe['layers']>(Array.isArray) }),
  stages: z.record(z.string(), stageSchema),
});

/** One fitted weighter. */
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

export async function readModel(path: string): Promise<Model> {
  const bytes = await readFile(path).catch((cause: unknown) => {
    throw unreadable(path, cause);
  });
  return decodeModel(bytes, path);
}
