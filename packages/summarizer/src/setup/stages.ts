import {
  type Condition,
  type Model,
  type Node,
  type Occasion,
  reachable,
  SumwrightError,
  type Training,
} from '@sumwright/core/runtime';
import type { Pipeline } from './pipeline.js';

/** A trainable component, with the kind of request that first brings it into the recipe. */
export interface StagePlan {
  readonly name: string;
  readonly node: Node;
  readonly training: Training;
  readonly pipeline: Pipeline;
}

// prettier-ignore
const REQUESTS: readonly (readonly Condition[])[] = [
  [], ['query'], ['seen'], ['query', 'seen'], ['trim'], ['keywords'], ['foreign'],
  ['query', 'foreign'], ['seen', 'foreign'],
];

interface HasPipelines {
  readonly engine: { pipeline(conditions: readonly Condition[]): Pipeline };
}

function* plansOf({ engine }: HasPipelines): Generator<StagePlan> {
  const found = new Set<string>();
  for (const conditions of REQUESTS) {
    const pipeline = engine.pipeline(conditions);
    const asked = (['query', 'seen'] as const).filter((field) => conditions.includes(field));
    const occasions: Occasion[] = [
      ...pipeline.occasionsOf([...asked, 'budget', 'references']),
      'training',
      'prediction',
    ];
    for (const node of reachable(
      pipeline.stories ? [...pipeline.roots, pipeline.stories] : pipeline.roots,
      ({ when }) => !when || occasions.includes(when),
    )) {
      const { training } = node;
      if (!training || found.has(training.stage)) continue;
      found.add(training.stage);
      yield { name: training.stage, node, training, pipeline };
    }
  }
}

/** Every stage of a recipe, each after those that it builds on. */
export const stagesOf = (summarizer: HasPipelines): StagePlan[] => [...plansOf(summarizer)];

/** A stage that a model lacks comes from a shipped one, so a wrong model would go unnoticed. */
export function checkModelIsUsed(summarizer: HasPipelines, model: Model, recipe: string): void {
  if (Object.keys(model.stages).length === 0) return;
  let learns = false;
  for (const { name, node } of plansOf(summarizer)) {
    if (Object.hasOwn(model.stages, name) && model.stages[name].unit === (node.unit ?? 'none'))
      return;
    learns = true;
  }
  const remedy = `The model was trained for "${model.recipe.name}": leave out the recipe, or the model.`;
  throw learns
    ? new SumwrightError(
        'model-mismatch',
        `The model has no stage that recipe "${recipe}" uses. ${remedy}`,
      )
    : new SumwrightError(
        'invalid-option',
        `Recipe "${recipe}" learns nothing, so it has no use for a model. ${remedy}`,
      );
}
