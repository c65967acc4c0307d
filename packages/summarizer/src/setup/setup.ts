import {
  type Edit,
  type Model,
  parseSettings,
  readModel,
  readRecipeChain,
  type Recipe,
  type RecipeChain,
  type RecipeInput,
  resolveRecipe,
  type Runtime,
  type Settings,
  shellQuoted,
  toFlag,
  toModel,
  unknownName,
  validate,
  z,
} from '@sumwright/core/runtime';
import { asTrained, withNewParts } from './as-trained.js';
import type { Setup } from './pipeline.js';

export interface RecipeOptions {
  /** Without one: the recipe that the model was trained with, or else `default`. */
  readonly recipe?: RecipeInput;
  readonly set?: Settings;
  /** Components to drop from every list of the recipe. */
  readonly without?: readonly string[];
  /** A model, or the path of its file. */
  readonly model?: Model | string;
}

export const recipeOptionsSchema = z.strictObject({
  recipe: z.unknown().optional(),
  set: z
    .union(
      [z.array(z.string()), z.record(z.string(), z.unknown())],
      'expected a list of "PATH=VALUE", or an object',
    )
    .optional(),
  without: z.array(z.string()).optional(),
  model: z.unknown().optional(),
});

export const DEFAULT_RECIPE = 'default';

async function modelOf({ model }: RecipeOptions): Promise<Model | undefined> {
  if (model === undefined) return undefined;
  return typeof model === 'string' ? readModel(model) : toModel(model, 'The option "model"');
}

function recipeFlag({ recipe = DEFAULT_RECIPE }: RecipeOptions): string {
  return `--recipe ${typeof recipe === 'string' ? shellQuoted(recipe) : 'RECIPE.json'}`;
}

/** A recipe's lists hold components, and also plain values, such as a feature's traits. */
function checkKnown({ runtime, recipe }: Setup, name: string): void {
  const components = runtime.registry.list().map((component) => component.name);
  if (components.includes(name) || JSON.stringify(recipe.layers).includes(`"${name}"`)) return;
  throw unknownName('component', name, components);
}

function edited(setup: Setup, { set = [], without = [] }: RecipeOptions): Setup {
  for (const name of without) checkKnown(setup, name);
  const edits: Edit[] = [...parseSettings(set), ...without.map((name) => ({ without: name }))];
  const { name, layers } = setup.recipe;
  const flags = [setup.flags, ...edits.map(toFlag)].join(' ');
  const recipe = { name, layers: [...layers, ...edits] };
  return { ...setup, recipe: setup.model ? asTrained(recipe, setup.model.recipe) : recipe, flags };
}

/** `chain` is absent when the recipe comes from the model. */
export async function createSetup(
  runtime: Runtime,
  chain: RecipeChain | undefined,
  options: RecipeOptions,
  pluginFlags = '',
): Promise<Setup> {
  const model = await modelOf(options);
  const recipe = chain
    ? resolveRecipe(chain, runtime.registry.recipes)
    : withNewParts(model?.recipe as Recipe, runtime.registry);
  const flag = chain ? recipeFlag(options) : recipeFlag({ recipe: recipe.name });
  return edited({ runtime, recipe, model, flags: flag + pluginFlags }, options);
}

/** A new recipe starts afresh. Without one, the changes add to the setup's own. */
export async function setupWith(setup: Setup, options: RecipeOptions): Promise<Setup> {
  validate(recipeOptionsSchema, options, 'Options', 'invalid-option');
  if (options.recipe !== undefined) {
    return createSetup(setup.runtime, await readRecipeChain(options.recipe), options);
  }
  return edited({ ...setup, model: (await modelOf(options)) ?? setup.model }, options);
}
