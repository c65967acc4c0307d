import {
  CONDITIONS,
  idOf,
  reachable,
  readRecipeChain,
  SumwrightError,
  unknownName,
} from '@sumwright/core/runtime';
import formats from '@sumwright/formats';
import { createSummarizer, needsReferences, type Summarizer } from '@sumwright/summarizer';
import type { WorkerSetup } from './setup.js';

export interface RecipeInfo {
  readonly name: string;
  readonly description: string;
  /** Whether it runs when a request names no recipe. */
  readonly default: boolean;
  /** Whether it can use a query, and seen text. */
  readonly query: boolean;
  readonly seen: boolean;
  /** Whether it runs only on clusters with references, as an oracle does. */
  readonly references: boolean;
  /** The components that it takes from plugins, each as `kind:name@version`. */
  readonly components: readonly string[];
}

function pluginComponentsOf({ engine }: Summarizer): string[] {
  const roots = CONDITIONS.flatMap((condition) => {
    const pipelines = [[], [condition], [condition, 'query'] as const].map((conditions) =>
      engine.pipeline([...new Set(conditions)]),
    );
    return pipelines.flatMap(({ detector, normalizer, stories, roots }) => [
      detector,
      normalizer,
      stories,
      ...roots,
    ]);
  }).filter((node) => node !== undefined);
  const names = reachable(roots)
    .filter(({ builtIn }) => !builtIn)
    .map(({ component }) => `${idOf(component)}@${component.version ?? 1}`);
  return [...new Set(names)].sort();
}

/**
 * The recipes that requests may name, fixed at start-up. A request's name is only ever looked up
 * here, so it cannot be taken for a path.
 */
export class Catalog {
  private readonly summarizers = new Map<string, Summarizer>();

  private constructor(
    readonly main: Summarizer,
    /** Each name's description. */
    private readonly known: Map<string, string>,
  ) {}

  static async open({ offer = [], ...setup }: WorkerSetup): Promise<Catalog> {
    const plugins = [formats, ...(setup.plugins ?? [])];
    const main = await createSummarizer({ ...setup, plugins });
    const named = [...main.runtime.registry.recipes];
    const catalog = new Catalog(main, new Map(named.map(([n, r]) => [n, r.description ?? ''])));
    await catalog.add(main, setup.recipe);
    for (const recipe of offer) {
      const summarizer = await createSummarizer({ recipe, plugins, limits: setup.limits });
      const { name } = summarizer.recipe;
      if (catalog.known.has(name)) {
        const message = `Cannot offer ${recipe}: there already is a recipe "${name}". Give it another "name".`;
        throw new SumwrightError('invalid-recipe', message);
      }
      await catalog.add(summarizer, recipe);
    }
    return catalog;
  }

  async get(name = this.main.recipe.name): Promise<Summarizer> {
    if (!this.known.has(name)) throw unknownName('recipe', name, [...this.known.keys()]);
    const summarizer = this.summarizers.get(name) ?? (await this.main.with({ recipe: name }));
    this.summarizers.set(name, summarizer);
    return summarizer;
  }

  list(): Promise<RecipeInfo[]> {
    const describe = async ([name, description]: [string, string]): Promise<RecipeInfo> => {
      const summarizer = await this.get(name);
      const { engine } = summarizer;
      return {
        name,
        description,
        default: summarizer === this.main,
        query: engine.pipeline(['query']).uses('query'),
        seen: engine.pipeline(['seen']).uses('seen'),
        references: needsReferences(engine.pipeline([])),
        components: pluginComponentsOf(summarizer),
      };
    };
    return Promise.all([...this.known].map(describe));
  }

  private async add(summarizer: Summarizer, recipe: string | undefined): Promise<void> {
    const { name } = summarizer.recipe;
    const [file] = recipe === undefined ? [] : (await readRecipeChain(recipe)).files;
    this.known.set(name, file?.description ?? this.known.get(name) ?? '');
    this.summarizers.set(name, summarizer);
  }
}
