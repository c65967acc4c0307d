import {
  type Condition,
  CONDITIONS,
  type Options,
  type Recipe,
  type RecipeLayer,
  type Registry,
} from '@sumwright/core/runtime';
import isSameJson from 'fast-deep-equal';

const patchOf = (layer: RecipeLayer): Options => ('patch' in layer ? layer.patch : {});
const conditionOf = (layer?: RecipeLayer) => (layer && 'patch' in layer ? layer.when : undefined);

/** The layers of the file that names the recipe's model, and those on either side. */
function split({ layers }: Recipe) {
  const at = layers.findIndex((layer) => patchOf(layer)['model'] !== undefined);
  let end = at + 1;
  while (conditionOf(layers[end])) end++;
  const model = at < 0 ? undefined : patchOf(layers[at])['model'];
  return {
    model,
    before: layers.slice(0, at),
    own: layers.slice(at, end),
    after: layers.slice(end),
  };
}

/**
 * A recipe with the built-in weighter as it stood when a model was trained, and the user's changes
 * as they stand now. So a feature that a release adds to `default` refuses nobody's model.
 */
export function asTrained(recipe: Recipe, trained: Recipe): Recipe {
  const [now, then] = [split(recipe), split(trained)];
  const isShipped = (now.model as Options | null | undefined)?.['use'] === 'shipped-model';
  if (!isShipped || !isSameJson(now.model, then.model)) return recipe;
  const weighterOn = (when: Condition | undefined) => {
    const layer = then.own.find((layer) => conditionOf(layer) === when);
    return layer && patchOf(layer)['weighter'];
  };
  const own = [undefined, ...CONDITIONS].flatMap((when): RecipeLayer[] => {
    const layer = now.own.find((layer) => conditionOf(layer) === when);
    const { weighter: replaced, ...others } = layer ? patchOf(layer) : {};
    const weighter = weighterOn(when);
    const patch = weighter === undefined ? others : { ...others, weighter };
    return Object.keys(patch).length === 0 ? [] : [when ? { patch, when } : { patch }];
  });
  return { name: recipe.name, layers: [...now.before, ...own, ...now.after] };
}

/** A model's stored recipe, with the parts that its built-in recipe has gained since. */
export function withNewParts(stored: Recipe, registry: Registry): Recipe {
  const { model, before, own, after } = split(stored);
  const builtIn = registry.recipe(String((model as Options | null | undefined)?.['recipe']));
  if (!builtIn) return stored;
  const { answers, relations, judge, stories } = builtIn;
  const patch = { answers, relations, judge, stories, ...patchOf(own[0]) };
  return { name: stored.name, layers: [...before, { patch }, ...own.slice(1), ...after] };
}
