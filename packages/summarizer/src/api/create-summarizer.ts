import {
  type Keywords,
  type Limits,
  limitsSchema,
  type Plugin,
  readRecipeChain,
  Runtime,
  shellQuoted,
  type Summary,
  validate,
  z,
} from '@sumwright/core/runtime';
import { builtInPlugins } from '../setup/built-in.js';
import { loadPlugin, type PluginSource } from '../setup/plugins.js';
import type { KeywordOptions, SummaryOptions } from './requests.js';
import {
  createSetup,
  DEFAULT_RECIPE,
  type RecipeOptions,
  recipeOptionsSchema,
} from '../setup/setup.js';
import { type Input, Summarizer } from './summarizer.js';

export interface SummarizerOptions extends RecipeOptions {
  readonly plugins?: readonly PluginSource[];
  readonly limits?: Partial<Limits>;
}

const optionsSchema = recipeOptionsSchema.extend({
  plugins: z.array(z.unknown()).optional(),
  limits: limitsSchema.prefault({}),
});

export async function createSummarizer(options: SummarizerOptions = {}): Promise<Summarizer> {
  const { limits } = validate(optionsSchema, options, 'Options', 'invalid-option');
  const recipe = options.recipe ?? (options.model === undefined ? DEFAULT_RECIPE : undefined);
  const chain = recipe === undefined ? undefined : await readRecipeChain(recipe);
  const given = (options.plugins ?? []).map((module) => ({ module, from: '.' }));

  // A plugin that is built in, or that both a recipe file and the caller name, is installed once.
  const plugins = new Map<unknown, Plugin>(builtInPlugins.map((plugin) => [plugin, plugin]));
  for (const { module, from } of [...(chain?.plugins ?? []), ...given]) {
    const { exported, plugin } = await loadPlugin(module, from);
    plugins.set(exported, plugin);
  }
  const runtime = new Runtime([...plugins.values()]);
  const pluginFlags = given
    .map(({ module }) => (typeof module === 'string' ? ` --plugin ${shellQuoted(module)}` : ''))
    .join('');
  return new Summarizer(await createSetup(runtime, chain, options, pluginFlags), limits);
}

/** The one-call functions keep the built-in components, so that those load once in a process. */
let builtIn: Promise<Summarizer> | undefined;
const byRecipe = new Map<string, Summarizer>();

export async function summarizerFor(options: SummarizerOptions): Promise<Summarizer> {
  const { recipe = DEFAULT_RECIPE, ...others } = options;
  const base = await (builtIn ??= createSummarizer());
  const isBuiltIn =
    typeof recipe === 'string' && base.runtime.registry.recipe(recipe) !== undefined;
  if (!isBuiltIn || Object.values(others).some((value) => value !== undefined)) {
    return createSummarizer(options);
  }
  const summarizer = byRecipe.get(recipe) ?? (await base.with({ recipe }));
  byRecipe.set(recipe, summarizer);
  return summarizer;
}

/** Separates the options that choose a summarizer from those of one request. */
export function split<Options>(options: Options & SummarizerOptions) {
  validate(z.object({}), options, 'Options', 'invalid-option');
  const { recipe, set, without, model, plugins, limits, ...request } = options;
  return { setup: { recipe, set, without, model, plugins, limits }, request };
}

export async function summarize(
  documents: Input,
  options: SummaryOptions & SummarizerOptions = {},
): Promise<Summary> {
  const { setup, request } = split(options);
  return (await summarizerFor(setup)).summarize(documents, request);
}

export async function keywords(
  documents: Input,
  options: KeywordOptions & SummarizerOptions = {},
): Promise<Keywords> {
  const { setup, request } = split(options);
  return (await summarizerFor(setup)).keywords(documents, request);
}
