import { type Condition, type Node, REQUEST_FIELDS } from '@sumwright/core';
import type { Pipeline, Summarizer } from '@sumwright/summarizer';

/** A trainable weighter, with the kind of request that first brings it into the recipe. */
export interface StagePlan {
  readonly name: string;
  readonly node: Node;
  readonly pipeline: Pipeline;
}

// prettier-ignore
const REQUESTS: readonly (readonly Condition[])[] = [
  [], ['query'], ['seen'], ['query', 'seen'], ['trim'], ['keywords'], ['foreign'],
];

/** Every stage of a recipe, each after those that it builds on. */
export function stagesOf({ engine }: Summarizer): StagePlan[] {
  const stages = new Map<string, StagePlan>();
  for (const conditions of REQUESTS) {
    const pipeline = engine.pipeline(conditions);
    const fields = REQUEST_FIELDS.filter(
      (field) => (field !== 'query' && field !== 'seen') || conditions.includes(field),
    );
    for (const node of pipeline.nodesFor(fields)) {
      const name = node.stage;
      if (name !== undefined && !stages.has(name)) stages.set(name, { name, node, pipeline });
    }
  }
  return [...stages.values()];
}
