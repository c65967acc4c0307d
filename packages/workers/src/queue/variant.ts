import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { RecipeInfo } from '../tasks/catalog.js';
import type { WorkerSetup } from '../tasks/setup.js';

/** A recipe's name, and a hash of the changes to it if there are any. */
export interface Variant {
  readonly recipe?: string;
  readonly variant?: string;
}

/**
 * A job names its recipe, but `--set` and `--model` change what the default recipe's name means.
 * This tells such changes apart, so that no worker gives the rows of another summarizer.
 */
export async function variantsOf(recipes: readonly RecipeInfo[], { set = [], model }: WorkerSetup) {
  const main = recipes.find((recipe) => recipe.default)?.name;
  const hash = createHash('sha256').update(JSON.stringify(set));
  if (model !== undefined) hash.update(await readFile(model));
  const changes = set.length > 0 || model !== undefined ? hash.digest('hex') : undefined;
  return (recipe = main): Variant => ({ recipe, variant: recipe === main ? changes : undefined });
}
