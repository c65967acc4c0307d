import {
  asFlags,
  type Condition,
  type Notice,
  type Recipe,
  SumwrightError,
  validate,
  z,
} from '@sumwright/core/runtime';
import { type ClusterEntry, stagesOf, type Summarizer } from '@sumwright/summarizer';
import {
  headlinesOf,
  knownOptionsSchema,
  openTask,
  type Settings,
  type TaskOptions,
} from '../evaluate/options.js';
import { type Comparison, Scoresheet, type SystemResult } from '../evaluate/scoresheet.js';
import type { RecipeSystem } from '../evaluate/systems.js';
import { scorableClusters, truthOf } from '../evaluate/task.js';
import { trainedOnNotices } from '../evaluate/training-data.js';
import { train } from '../train/train.js';
import { type DataRecord, type NamedClusters, recordData, versions } from './provenance.js';
import { foldsOf, type Overlap, overlapOf } from './shared-documents.js';
import { type Changes, type Requests, type Variant, variantsOf } from './variants.js';

export interface AblationOptions extends Omit<TaskOptions, 'runtime'>, Changes {
  /** What the base and its variants learn from. With `folds`, it adds to each fold's training. */
  readonly training?: readonly NamedClusters[];
  /** Cross-validates on the test clusters. */
  readonly folds?: number;
}

export interface Ablation {
  readonly settings: Settings;
  readonly clusters: readonly string[];
  readonly headlines: readonly string[];
  /** The base, then its variants. */
  readonly systems: readonly SystemResult[];
  /** Each variant against the base. */
  readonly comparisons: readonly Comparison[];
  /** The base, with all that it extends. Each variant's change applies on top of it. */
  readonly recipe: Recipe;
  readonly variants: readonly Omit<Variant, 'summarizer'>[];
  /** The ids in each fold. */
  readonly folds?: readonly (readonly string[])[];
  readonly data: readonly DataRecord[];
  readonly overlap: Overlap;
  readonly versions: Readonly<Record<string, string>>;
  readonly notices: readonly Notice[];
}

const optionsSchema = knownOptionsSchema.omit({ runtime: true }).extend({
  without: z.array(z.string()).optional(),
  swap: z.array(z.string()).optional(),
  training: z.array(z.object({ name: z.string(), clusters: z.array(z.unknown()) })).optional(),
  folds: z.int().min(2).optional(),
});

function requestsOf(
  clusters: readonly ClusterEntry[],
  { task, request = {} }: AblationOptions,
): Requests {
  const kinds = new Map<string, Condition[]>();
  for (const { query, earlier } of clusters) {
    const holds = {
      query: request.query ?? query?.trim(),
      seen: request.seen ?? earlier?.length,
      trim: request.trim,
      keywords: task === 'keywords',
      compress: task === 'compress',
    };
    const conditions = (Object.keys(holds) as (keyof typeof holds)[]).filter((name) => holds[name]);
    kinds.set(conditions.join(), conditions);
  }
  return [...kinds.values()];
}

const teachesOtherwise = ({ answers, labels }: ClusterEntry) => (answers ?? labels) !== undefined;

function overlapNotices({ documents, training, test }: Overlap): Notice[] {
  if (documents === 0) return [];
  const some = training.slice(0, 10).join(', ') + (training.length > 10 ? ', …' : '');
  const message =
    `Documents in both the training and the test data: ${documents}. They may flatter trained recipes. ` +
    `Test clusters with one: ${test.length}. Training clusters: ${training.length} (${some}).`;
  return [{ code: 'shared-documents', message }];
}

/** The base and its variants, each with a model that was fitted on `training` if it needs one. */
async function fitted(
  base: Summarizer,
  variants: readonly Variant[],
  training: readonly NamedClusters[],
  step: () => void,
): Promise<RecipeSystem[]> {
  const datasets = training.map(({ name, clusters }) => ({ name, read: () => clusters }));
  const fit = async (summarizer: Summarizer) =>
    datasets.length > 0 && stagesOf(summarizer).length > 0
      ? train(summarizer, datasets)
      : undefined;
  const shared = await fit(base);
  const systems = [{ name: base.recipe.name, summarizer: await base.with({ model: shared }) }];
  for (const { name, summarizer, retrained } of variants) {
    const model = retrained ? await fit(summarizer) : shared;
    systems.push({ name, summarizer: await summarizer.with({ model }) });
    step();
  }
  return systems;
}

/**
 * Scores a recipe beside variants that each lack or swap a component. All share one runtime and
 * each cluster's analysis, so a feature is computed once.
 */
export async function ablate(
  base: Summarizer,
  test: NamedClusters,
  options: AblationOptions = {},
): Promise<Ablation> {
  const { folds: count } = validate(optionsSchema, options, 'Options', 'invalid-option');
  const { task, settings } = await openTask({ ...options, runtime: base.runtime });
  const { scorable, notices } = await scorableClusters(test.clusters, truthOf(settings.task));
  const { variants, ...built } = await variantsOf(base, options, requestsOf(scorable, options));
  const given = options.training ?? [];
  const needy = variants.find(({ retrained }) => retrained);
  if (needy && given.length === 0 && count === undefined) {
    const message = `The variant "${needy.name}" must be trained. Give "training", or "folds" to cross-validate ${asFlags('--train CLUSTERS or --folds K')}.`;
    throw new SumwrightError('invalid-option', message);
  }
  const training: NamedClusters[] = [];
  for (const { name, clusters } of given) {
    training.push({
      name,
      clusters: (
        await scorableClusters(
          clusters,
          clusters.some(teachesOtherwise) ? undefined : 'references',
          name,
        )
      ).scorable,
    });
  }
  const folds = count === undefined ? undefined : foldsOf(scorable, count, settings.seed);

  const ids = scorable.map(({ id }) => id);
  const names = variants.map(({ name }) => name);
  const sheet = new Scoresheet([base.recipe.name, ...names], ids, settings.seed);
  let done = 0;
  const step = () => {
    options.request?.signal?.throwIfAborted();
    options.onProgress?.(++done, (count ?? 1) * variants.length + ids.length);
  };
  for (const fold of folds ?? [scorable]) {
    const rest = folds
      ? [{ name: test.name, clusters: folds.filter((other) => other !== fold).flat() }]
      : [];
    const systems = await fitted(base, variants, [...training, ...rest], step);
    for (const cluster of fold) {
      // Only other folds need a cluster's features again. A copy of its list lets them go.
      await task.score(
        folds ? cluster : { ...cluster, documents: [...cluster.documents] },
        systems,
        sheet,
      );
      step();
    }
  }

  if (!folds && training.length === 0) {
    const own = { name: base.recipe.name, summarizer: base };
    notices.push(...(await trainedOnNotices([own], scorable)));
  }

  const headlines = headlinesOf(sheet, task, settings);
  const pairs = names.map((name) => [base.recipe.name, name] as const);
  const overlap = overlapOf(
    training.flatMap(({ clusters }) => clusters),
    scorable,
  );
  return {
    settings,
    clusters: ids,
    headlines,
    systems: sheet.results(),
    comparisons: headlines.flatMap((score) => sheet.compare(pairs, score)),
    recipe: base.recipe,
    variants: variants.map(({ summarizer, ...variant }) => variant),
    folds: folds?.map((fold) => fold.map(({ id }) => id)),
    data: [recordData(test, 'test'), ...given.map((data) => recordData(data, 'training'))],
    overlap,
    versions: versions(),
    notices: [...notices, ...built.notices, ...overlapNotices(overlap), ...sheet.notices()],
  };
}
