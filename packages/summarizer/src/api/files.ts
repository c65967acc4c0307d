import { nodeFor, readRecipeChain, type Recipe } from '@sumwright/core/runtime';
import { createSummarizer, type SummarizerOptions } from './create-summarizer.js';

/** By convention a component's option for a user's file is called `file`. */
function fileOptions({ layers }: Recipe): string[] {
  const found: string[] = [];
  const visit = (item: unknown): void => {
    if (typeof item !== 'object' || item === null) return;
    const { file, path, value } = item as Record<string, unknown>;
    const named = Array.isArray(path) && path.at(-1) === 'file' ? value : file;
    if (typeof named === 'string') found.push(named);
    Object.values(item).forEach(visit);
  };
  visit(layers);
  return found;
}

/**
 * The absolute paths of the user's files that a summarizer with these options reads: recipes, the
 * entry files of plugins, the model, and lexicons. Options that are wrong are refused as usual.
 */
export async function filesOf(options: SummarizerOptions = {}): Promise<string[]> {
  const { recipe } = await createSummarizer(options);
  const chain = options.recipe === undefined ? undefined : await readRecipeChain(options.recipe);
  const given = (options.plugins ?? []).filter((plugin) => typeof plugin === 'string');
  const plugins = [...(chain?.plugins ?? []), ...given.map((module) => ({ module, from: '.' }))];
  const { pluginPath } = await import('#plugin-files');
  const paths = [
    ...(chain?.paths ?? []),
    ...(await Promise.all(plugins.map(({ module, from }) => pluginPath(module, from)))),
    ...(typeof options.model === 'string' ? [options.model] : []),
    ...fileOptions(recipe),
  ];
  return [...new Set(paths.map((path) => nodeFor(path).paths.resolve(path)))];
}
