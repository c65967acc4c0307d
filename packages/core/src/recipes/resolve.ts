import { messageOf, SumwrightError, unknownName } from '../errors.js';
import { nodeFor, readUserFile } from '../platform/files.js';
import { validate } from '../validation.js';
import { layersOfFile, type Recipe, type RecipeFile, recipeFileSchema } from './recipe.js';

/** A recipe's name, the path of its JSON file, or the recipe itself. */
export type RecipeInput = string | RecipeFile;

/** A recipe and what it extends, nearest first, up to the first one that goes by a name. */
export interface RecipeChain {
  readonly name: string;
  readonly files: readonly RecipeFile[];
  /** The absolute paths of those that were read from files. */
  readonly paths: readonly string[];
  readonly parent?: string;
  /** The plugins that the files list, each with the folder that it is relative to. */
  readonly plugins: readonly { readonly module: string; readonly from: string }[];
}

export const isRecipePath = (name: string): boolean => /\.json$|[\\/]/i.test(name);

const checked = (file: unknown, name: string): RecipeFile =>
  validate(recipeFileSchema, file, `Recipe ${name}`, 'invalid-recipe');

async function readRecipeFile(path: string): Promise<RecipeFile> {
  const bytes = await readUserFile(path);
  let content: unknown;
  try {
    content = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (cause) {
    const message = `Recipe ${path} is not JSON in UTF-8: ${messageOf(cause)}.`;
    throw new SumwrightError('invalid-recipe', message, { cause });
  }
  return checked(content, path);
}

const circular = (names: Iterable<string>, again: string) =>
  new SumwrightError(
    'invalid-recipe',
    `Recipes extend in a circle: ${[...names, again].join(' > ')}.`,
  );

/** Reads the recipe's files. This comes first, because they may list plugins with more recipes. */
export async function readRecipeChain(input: RecipeInput): Promise<RecipeChain> {
  const files: RecipeFile[] = [];
  const plugins: { module: string; from: string }[] = [];
  const visited = new Set<string>();
  let from = '.';
  let next: RecipeInput | undefined = input;
  while (next !== undefined && (typeof next !== 'string' || isRecipePath(next))) {
    let file: RecipeFile;
    if (typeof next === 'string') {
      const { paths } = nodeFor(next, "Pass the recipe itself, or a built-in recipe's name.");
      const path = paths.resolve(from, next);
      if (visited.has(path)) throw circular(visited, path);
      visited.add(path);
      file = await readRecipeFile(next === input ? next : path);
      from = paths.dirname(path);
    } else file = checked(next, 'object');
    files.push(file);
    plugins.unshift(...(file.plugins ?? []).map((module) => ({ module, from })));
    next = file.extends;
  }
  const given = typeof input === 'string' ? input.replace(/^.*[\\/]|\.json$/gi, '') : 'custom';
  return { name: files[0]?.name ?? given, files, paths: [...visited], parent: next, plugins };
}

export function resolveRecipe(chain: RecipeChain, named: ReadonlyMap<string, RecipeFile>): Recipe {
  const files = [...chain.files];
  const visited = new Set<string>();
  for (let name = chain.parent; name !== undefined; name = files.at(-1)?.extends) {
    if (visited.has(name)) throw circular(visited, name);
    visited.add(name);
    const file = named.get(name);
    if (!file) throw unknownName('recipe', name, [...named.keys()]);
    files.push(checked(file, `"${name}"`));
  }
  return { name: chain.name, layers: files.reverse().flatMap(layersOfFile) };
}
