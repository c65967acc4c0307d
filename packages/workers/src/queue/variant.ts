import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { readRecipeChain } from '@sumwright/core/runtime';
import type { RecipeInfo } from '../tasks/catalog.js';
import type { WorkerSetup } from '../tasks/setup.js';

/** A recipe's name, and a hash of what the start-up options make of it, if anything. */
export interface Variant {
  readonly recipe?: string;
  readonly variant?: string;
  readonly components?: readonly string[];
}

/** Paths may differ between machines, so they are no part of the hash. */
async function variantOf({ recipe = 'default', set = [], model }: WorkerSetup): Promise<Variant> {
  const { name, files, parent } = await readRecipeChain(recipe);
  if (files.length + set.length === 0 && model === undefined) return { recipe: name };
  const parts = files.map(({ extends: _, plugins, $schema, description, ...rest }) => rest);
  const hash = createHash('sha256').update(JSON.stringify([parent, parts, set]));
  if (model !== undefined) hash.update(await readFile(model));
  return { recipe: name, variant: hash.digest('hex') };
}

/**
 * A job names its recipe, but recipe files, `--set`, `--model` and plugins decide what a name means. This
 * tells such meanings apart, so that no worker gives the rows of another summarizer.
 */
export async function variantsOf(recipes: readonly RecipeInfo[], setup: WorkerSetup) {
  const main = recipes.find((recipe) => recipe.default)?.name;
  const offered = await Promise.all((setup.offer ?? []).map((recipe) => variantOf({ recipe })));
  const known = [{ ...(await variantOf(setup)), recipe: main }, ...offered];
  return (recipe = main): Variant => ({
    recipe,
    variant: known.find((entry) => entry.recipe === recipe)?.variant,
    components: recipes.find(({ name }) => name === recipe)?.components,
  });
}

/** Why a worker's recipe cannot stand in for the server's, if it cannot. */
export function differenceOf(server: Variant, worker: Variant): string | undefined {
  if (server.variant !== worker.variant) {
    return `A worker lacks the server's file, --set or --model for the recipe "${worker.recipe}", or has another. Start both with the same options.`;
  }
  // A job of format 1 lists no components, and an unknown recipe has an error of its own.
  if (!server.components || !worker.components) return undefined;
  const [theirs, ours] = [server.components, worker.components].map(
    (components) => components.join(', ') || 'nothing',
  );
  if (theirs === ours) return undefined;
  return `From plugins, the recipe "${worker.recipe}" takes ${theirs} on the server, but ${ours} on a worker. Start both with the same plugins.`;
}
