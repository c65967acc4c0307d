import {
  isSumwrightError,
  type Model,
  MODEL_FORMAT,
  type Stage,
  SumwrightError,
  unknownName,
  validate,
  z,
} from '@sumwright/core/runtime';
import { type StagePlan, stagesOf, type Summarizer } from '@sumwright/summarizer';
import { type Dataset, type FitOptions, fitStage, neededFields } from './fit-stage.js';

export interface TrainOptions extends FitOptions {
  /** Fit only this stage and the shipped ones that correct it, and keep the others. */
  readonly stage?: string;
}

const datasetsSchema = z.array(
  z.object({
    name: z.string(),
    read: z.custom((read) => typeof read === 'function', 'expected a function that gives clusters'),
  }),
);

/**
 * Fits a recipe's stages in order, each on the clusters that have what it learns from. Where none
 * has, the summarizer's own stage is kept if it still fits.
 */
export async function train(
  summarizer: Summarizer,
  datasets: readonly Dataset[],
  options: TrainOptions = {},
): Promise<Model> {
  validate(datasetsSchema, datasets, 'The data sets');
  const plans = stagesOf(summarizer);
  const { recipe } = summarizer;
  if (plans.length === 0) {
    const message = `Recipe "${recipe.name}" has nothing to train. Use one with a learned weighter, such as regbasic.`;
    throw new SumwrightError('invalid-option', message);
  }
  const chosen = plans.find(({ name }) => name === options.stage);
  if (options.stage !== undefined && !chosen) {
    throw unknownName(
      'stage',
      options.stage,
      plans.map(({ name }) => name),
    );
  }
  const untaught: StagePlan[] = [];
  let isAnyFitted = false;
  let model: Model = { format: MODEL_FORMAT, recipe, stages: {} };
  for (const plan of plans) {
    const isWanted = !chosen || plan === chosen || corrects(plan, chosen);
    const current = await summarizer.with({ model });
    const fitted = isWanted ? await fitStage(current, plan.name, datasets, options) : undefined;
    const stage = fitted ?? (await keptStage(summarizer, plan));
    if (stage) model = { ...model, stages: { ...model.stages, [plan.name]: stage } };
    isAnyFitted ||= !!fitted;
    if (fitted || !isWanted) continue;
    untaught.push(plan);
    const isEssential = !stage && !plan.training.shipped && plan.pipeline.conditions.length === 0;
    if (plan === chosen || isEssential) throw nothingToLearn(plan);
  }
  if (isAnyFitted) return model;
  throw nothingToLearn(untaught.find(({ training }) => !training.shipped) ?? untaught[0]);
}

/** Whether a stage is fitted to another's predictions, and so is stale once that one is refitted. */
const corrects = ({ node }: StagePlan, other: StagePlan) =>
  node.edges.some((edge) => edge.when === 'training' && edge.node.training?.stage === other.name);

function nothingToLearn(plan: StagePlan): SumwrightError {
  const wanted = neededFields(plan).join(' and ');
  const message = `Stage "${plan.name}" has nothing to learn from: no cluster in its language has text and ${wanted}.`;
  return new SumwrightError('empty-input', message);
}

/** A component's own shipped stage is not copied, so that the model gains from later releases. */
async function keptStage(
  { engine, runtime }: Summarizer,
  { name, node, training, pipeline }: StagePlan,
): Promise<Stage | undefined> {
  if (training.shipped && !engine.setup.model?.stages[name]) return undefined;
  try {
    await runtime.load(pipeline.nodesFor(['query', 'seen'], node));
    return await pipeline.stageOf(node, training);
  } catch (error) {
    if (isSumwrightError(error) && error.code === 'model-mismatch') return undefined;
    throw error;
  }
}
