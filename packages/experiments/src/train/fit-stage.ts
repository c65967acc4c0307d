import {
  countWords,
  type Examples,
  type Learner,
  type Stage,
  toCluster,
  type TrainingSet,
} from '@sumwright/core/runtime';
import { median } from '@sumwright/numerics';
import {
  type ClusterEntry,
  DEFAULT_WORDS,
  recordOf,
  type StagePlan,
  stagesOf,
  type Summarizer,
} from '@sumwright/summarizer';
import { DataHash } from './data-hash.js';
import { fixedColumnsOf, stack, weighted, type WeightedExamples } from './training-set.js';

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

export interface FitOptions {
  readonly onProgress?: (progress: { stage: string; clusters: number }) => void;
  /** Sees the table that a stage's learner is about to fit. */
  readonly onTrainingSet?: (stage: string, set: TrainingSet) => void;
  /** Hears of each stage that was fitted. */
  readonly onFitted?: (stage: string, clusters: number) => void;
}

/** Fits one of a recipe's stages; undefined when no cluster teaches it anything. */
export async function fitStage(
  summarizer: Summarizer,
  name: string,
  datasets: readonly Dataset[],
  options: FitOptions = {},
): Promise<Stage | undefined> {
  const [plan] = stagesOf(summarizer).filter((stage) => stage.name === name);
  const { node, training, pipeline } = plan;
  const examples: unknown[] = [];
  const weights: number[] = [];
  const data: Stage['data'] = [];
  for (const dataset of datasets) {
    const { weight = 1, thinning } = dataset;
    const hash = new DataHash();
    const before = examples.length;
    for await (const given of dataset.read()) {
      const cluster = toCluster(given);
      const found = await examplesOf(summarizer, plan, cluster);
      if (!found || (training.learner && (found as Examples).table.rowCount === 0)) continue;
      examples.push(training.learner ? weighted(found as Examples, weight, thinning) : found);
      weights.push(weight);
      hash.add(cluster);
      options.onProgress?.({ stage: name, clusters: examples.length });
    }
    const clusters = examples.length - before;
    if (clusters > 0) data.push({ name: dataset.name, hash: hash.finish(), clusters });
  }
  if (examples.length === 0) return undefined;
  const { runtime } = summarizer;
  const fitTables = async (learner: Learner) => {
    const fixedColumns = fixedColumnsOf(examples as WeightedExamples[]);
    const set = stack(examples.splice(0) as WeightedExamples[]);
    options.onTrainingSet?.(name, set);
    const columns = set.table.columns.map((column) => column.name);
    return { columns, fixedColumns, parameters: await learner.fit(set) };
  };
  const fitted = training.learner
    ? await fitTables(runtime.valueOf(training.learner) as Learner)
    : { columns: [], parameters: await runtime.fit(node, examples, weights) };
  options.onFitted?.(name, weights.length);
  return { ...recordOf(runtime, node, pipeline.normalizer), data, ...fitted };
}

/** The fields that a cluster must have to teach a stage. */
export const neededFields = ({ training, pipeline: { conditions } }: StagePlan) => [
  training.from ?? 'references',
  ...(conditions.includes('query') ? (['query'] as const) : []),
  ...(conditions.includes('seen') && training.from !== 'labels' ? (['follows'] as const) : []),
];

async function examplesOf(summarizer: Summarizer, plan: StagePlan, cluster: ClusterEntry) {
  const { engine } = summarizer;
  const { references = [], answers, evidence = [] } = cluster;
  const labels = cluster.labels?.[plan.name];
  const fields = { ...cluster, labels, references: references[0] };
  if (neededFields(plan).some((field) => (fields[field] ?? '') === '')) return undefined;
  const { seen, ...row } = summarizer.jobOf(cluster);
  const lengths = references.map(({ text, words }) => words ?? countWords(text));
  const amount = lengths.length > 0 ? median(lengths) : DEFAULT_WORDS;
  const job = { ...row, budget: { name: 'words', amount, overrun: false } } as const;
  const isNeutral = plan.pipeline.conditions.includes('foreign');
  if (!isNeutral && (await engine.languageOf(job)) !== 'en') return undefined;
  const query = plan.training.withoutQuery ? undefined : job.query;
  const { run } = await engine.start(
    { ...job, query, seen: plan.node.uses.includes('seen') ? seen : [] },
    plan,
  );
  return run.examplesOf(plan.node, { answers: answers ?? [], evidence, labels });
}
