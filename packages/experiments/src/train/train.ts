import {
  countWords,
  type Edge,
  type Learner,
  type Model,
  MODEL_FORMAT,
  type Stage,
  SumwrightError,
  toCluster,
  type TrainingSet,
  unknownName,
  validate,
  z,
} from '@sumwright/core';
import { median } from '@sumwright/numerics';
import { type ClusterEntry, recordOf, type Summarizer } from '@sumwright/summarizer';
import { DataHash } from './data-hash.js';
import { type StagePlan, stagesOf } from './stages.js';
import { stack, weighted, type WeightedExamples } from './training-set.js';

export interface Dataset {
  /** For the model's record of its data. */
  readonly name: string;
  /** Called once for each stage. Clusters that the caller keeps also keep their features. */
  read(): Iterable<ClusterEntry> | AsyncIterable<ClusterEntry>;
  /** How much each of its examples counts; 1 when absent. */
  readonly weight?: number;
  /** Saves time and memory: of the examples whose target is 0, only one in this many is kept. */
  readonly thinning?: number;
}

export interface TrainOptions {
  /** Fit only this stage, and keep the others of the summarizer's model. */
  readonly stage?: string;
  readonly onProgress?: (progress: { stage: string; clusters: number }) => void;
  /** Sees what a stage is about to be fitted on. */
  readonly onTrainingSet?: (stage: string, set: TrainingSet) => void;
}

const datasetsSchema = z.array(
  z.object({
    name: z.string(),
    read: z.custom((read) => typeof read === 'function', 'expected a function that gives clusters'),
  }),
);

/**
 * Fits a recipe's stages in order. A stage that only a query or seen text brings into the recipe
 * learns from the clusters that have one; when none does, the summarizer's own stage is kept.
 */
export async function train(
  summarizer: Summarizer,
  datasets: readonly Dataset[],
  options: TrainOptions = {},
): Promise<Model> {
  validate(datasetsSchema, datasets, 'The data sets');
  const names = stagesOf(summarizer).map(({ name }) => name);
  const { recipe } = summarizer;
  if (names.length === 0) {
    const message = `Recipe "${recipe.name}" has nothing to train. Use one with a learned weighter, such as regbasic.`;
    throw new SumwrightError('invalid-option', message);
  }
  if (options.stage !== undefined && !names.includes(options.stage)) {
    throw unknownName('stage', options.stage, names);
  }
  let model: Model = { format: MODEL_FORMAT, recipe, stages: {} };
  for (const [at, name] of names.entries()) {
    const current = await summarizer.with({ model });
    const isWanted = options.stage === undefined || options.stage === name;
    const stage =
      (isWanted ? await fitStage(current, stagesOf(current)[at], datasets, options) : undefined) ??
      (await summarizer.engine.pipeline([]).model())?.stages[name];
    if (stage) model = { ...model, stages: { ...model.stages, [name]: stage } };
  }
  return model;
}

async function fitStage(
  summarizer: Summarizer,
  plan: StagePlan,
  datasets: readonly Dataset[],
  options: TrainOptions,
): Promise<Stage | undefined> {
  const { name, node, pipeline } = plan;
  const examples: WeightedExamples[] = [];
  const data: Stage['data'] = [];
  for (const dataset of datasets) {
    const hash = new DataHash();
    const before = examples.length;
    for await (const given of dataset.read()) {
      const cluster = toCluster(given);
      const found = await examplesOf(summarizer, plan, cluster);
      if (!found) continue;
      examples.push(weighted(found, dataset.weight, dataset.thinning));
      hash.add(cluster);
      options.onProgress?.({ stage: name, clusters: examples.length });
    }
    const clusters = examples.length - before;
    if (clusters > 0) data.push({ name: dataset.name, hash: hash.finish(), clusters });
  }
  if (examples.length === 0) {
    if (pipeline.conditions.length > 0 && options.stage === undefined) return undefined;
    const wanted = ['references', ...neededFields(plan)].join(' and ');
    const message = `Stage "${name}" has nothing to learn from: no cluster in its language has text and ${wanted}.`;
    throw new SumwrightError('empty-input', message);
  }
  const set = stack(examples.splice(0));
  options.onTrainingSet?.(name, set);
  const { runtime } = summarizer;
  const learner = runtime.valueOf((node.needs['learner'] as Edge).node) as Learner;
  return {
    ...recordOf(runtime, node, pipeline.normalizer),
    data,
    columns: set.table.columns.map((column) => column.name),
    parameters: await learner.fit(set),
  };
}

const neededFields = ({ pipeline: { conditions } }: StagePlan) => [
  ...(conditions.includes('query') ? (['query'] as const) : []),
  ...(conditions.includes('seen') ? (['follows'] as const) : []),
];

async function examplesOf(summarizer: Summarizer, plan: StagePlan, cluster: ClusterEntry) {
  const { engine } = summarizer;
  if (!cluster.references?.length || neededFields(plan).some((field) => !cluster[field])) return;
  const { seen, ...row } = summarizer.jobOf(cluster);
  const lengths = cluster.references.map(({ text, words }) => words ?? countWords(text));
  const job = {
    ...row,
    budget: { name: 'words', amount: median(lengths), overrun: false },
  } as const;
  const isNeutral = plan.pipeline.conditions.includes('foreign');
  if (!isNeutral && (await engine.languageOf(job)) !== 'en') return;
  const query = plan.node.options['neutral'] === true ? undefined : job.query;
  const { run } = await engine.start(
    { ...job, query, seen: plan.node.uses.includes('seen') ? seen : [] },
    plan,
  );
  const examples = run.examplesOf(plan.node);
  return examples.table.rowCount > 0 ? examples : undefined;
}
