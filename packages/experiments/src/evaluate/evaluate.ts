import { type Notice, SumwrightError, validate, z } from '@sumwright/core/runtime';
import type { ClusterEntry, Summarizer } from '@sumwright/summarizer';
import { type KeywordFindings, KeywordTask } from './keyword-task.js';
import {
  headlinesOf,
  knownOptionsSchema,
  openTask,
  type Settings,
  type TaskOptions,
} from './options.js';
import { allPairs, type Comparison, Scoresheet, type SystemResult } from './scoresheet.js';
import {
  namedApart,
  type OutsideSummary,
  type OutsideSystem,
  outsideSystems,
  type RecipeSystem,
} from './systems.js';
import { scorableClusters, truthOf } from './task.js';
import { trainedOnNotices } from './training-data.js';

export interface EvaluationOptions extends TaskOptions {
  /** Those made from one another by `with` read each cluster once between them. */
  readonly summarizers?: readonly (Summarizer | RecipeSystem)[];
  readonly summaries?: readonly OutsideSummary[];
}

const isSystem = (entry: unknown) => ['engine', 'summarizer'].some((key) => key in Object(entry));

const optionsSchema = knownOptionsSchema.extend({
  summarizers: z
    .array(z.custom(isSystem, 'expected a summarizer, as "await createSummarizer()" gives'))
    .optional(),
  summaries: z
    .array(z.object({ system: z.string(), cluster: z.string(), text: z.string() }))
    .optional(),
});

export interface Evaluation extends Partial<KeywordFindings> {
  readonly settings: Settings;
  /** The ids of the clusters that were scored. */
  readonly clusters: readonly string[];
  /** The scores that reports show, and on which systems are compared. */
  readonly headlines: readonly string[];
  readonly systems: readonly SystemResult[];
  /** Each system against each one before it. */
  readonly comparisons: readonly Comparison[];
  readonly notices: readonly Notice[];
}

function strayNotices(outside: readonly OutsideSystem[], ids: ReadonlySet<string>): Notice[] {
  for (const { name, texts } of outside) {
    if ([...texts.keys()].some((id) => ids.has(id))) continue;
    const [[theirs], [ours]] = [texts.keys(), ids];
    throw new SumwrightError(
      'invalid-input',
      `No summary of "${name}" belongs to a cluster with references: it names "${theirs}", where the clusters have ids like "${ours}".`,
    );
  }
  const strays = outside.flatMap(({ texts }) => [...texts.keys()].filter((id) => !ids.has(id)));
  const message = `${strays.length} summaries are of clusters that are absent or have no references, such as "${strays[0]}". They are left out.`;
  return strays.length > 0 ? [{ code: 'unknown-cluster', message }] : [];
}

/** Scores recipes and outside summaries against the references of some clusters. */
export async function evaluate(
  clusters: readonly ClusterEntry[],
  options: EvaluationOptions,
): Promise<Evaluation> {
  validate(optionsSchema, options, 'Options', 'invalid-option');
  const recipes = (options.summarizers ?? []).map((entry) =>
    'summarizer' in entry ? entry : { name: entry.recipe.name, summarizer: entry },
  );
  const outside = outsideSystems(options.summaries ?? []);
  const systems = namedApart([...recipes, ...outside]);
  if (systems.length === 0) {
    throw new SumwrightError('invalid-option', 'Give a summarizer or some summaries to evaluate.');
  }
  const runtime = options.runtime ?? recipes.at(0)?.summarizer.runtime;
  const { task, settings } = await openTask({ ...options, runtime });
  const { scorable, notices } = await scorableClusters(clusters, truthOf(settings.task));
  const ids = scorable.map(({ id }) => id);
  notices.push(...strayNotices(outside, new Set(ids)));

  const names = systems.map(({ name }) => name);
  const sheet = new Scoresheet(names, ids, settings.seed);
  for (const [index, cluster] of scorable.entries()) {
    options.request?.signal?.throwIfAborted();
    // An analysis lives as long as its list of documents, so a copy lets it go.
    await task.score({ ...cluster, documents: [...cluster.documents] }, systems, sheet);
    options.onProgress?.(index + 1, scorable.length);
  }
  const trained = systems.filter((system) => 'summarizer' in system);
  notices.push(...(await trainedOnNotices(trained, scorable)));
  const headlines = headlinesOf(sheet, task, settings);
  return {
    settings,
    clusters: ids,
    headlines,
    systems: sheet.results(),
    comparisons: headlines.flatMap((score) => sheet.compare(allPairs(names), score)),
    ...(task instanceof KeywordTask && task.findings()),
    notices: [...notices, ...sheet.notices()],
  };
}
