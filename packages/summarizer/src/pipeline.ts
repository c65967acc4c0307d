import {
  asFlags,
  type Condition,
  type Edge,
  type Kind,
  type Model,
  type Node,
  partsOf,
  reachable,
  type Recipe,
  type RecipeParts,
  type Ref,
  type RequestField,
  type Runtime,
  type Stage,
  SumwrightError,
} from '@sumwright/core';
import { mismatchOf, recordOf } from './stage-record.js';
import { withTrimming } from './trimming.js';

/** All that a summarizer is made from. */
export interface Setup {
  readonly runtime: Runtime;
  readonly recipe: Recipe;
  /** The caller's model, in place of the recipe's own. */
  readonly model?: Model;
  /** The command-line options that give this recipe, for messages. */
  readonly flags: string;
}

/** A recipe's components for one kind of request, checked but not loaded. */
export class Pipeline {
  readonly parts: RecipeParts;
  readonly detector?: Node;
  readonly normalizer: Node;
  readonly filters: readonly Node[];
  readonly trimmers: readonly Node[];
  readonly weighter: Node;
  readonly selector: Node;
  readonly orderer?: Node;
  /** What the request runs on the cluster. */
  readonly roots: readonly Node[];
  /** The stages that have been checked against their weighters. */
  readonly stages = new Map<Node, Stage>();

  constructor(
    readonly setup: Setup,
    readonly conditions: readonly Condition[],
  ) {
    const resolve = (kind: Kind) => (ref: Ref) => setup.runtime.graph.resolve(kind, ref);
    const parts = (this.parts = partsOf(withTrimming(setup.recipe), conditions));
    this.detector = parts.detector === undefined ? undefined : resolve('resource')(parts.detector);
    this.normalizer = resolve('normalizer')(parts.normalizer);
    this.filters = parts.filters.map(resolve('filter'));
    this.trimmers = parts.trimmers.map(resolve('trimmer'));
    this.weighter = resolve('weighter')(parts.weighter);
    this.selector = resolve('selector')(parts.selector);
    this.orderer = parts.orderer === undefined ? undefined : resolve('orderer')(parts.orderer);
    const choosers = [...this.filters, ...this.trimmers, this.selector, this.orderer ?? []].flat();
    this.roots = conditions.includes('keywords') ? [this.weighter] : [this.weighter, ...choosers];
  }

  uses(field: RequestField): boolean {
    return this.roots.some(({ uses }) => uses.includes(field));
  }

  /** The normalizer and the nodes that run for a request with these fields, needs first. */
  nodesFor(fields: readonly RequestField[], roots = this.roots): Node[] {
    const follows = ({ when }: Edge) => !when || fields.includes(when);
    return reachable([this.normalizer, ...roots], follows);
  }

  async model(): Promise<Model | undefined> {
    const { model, runtime } = this.setup;
    if (model || this.parts.model === undefined) return model;
    return (await runtime.open('resource', this.parts.model)) as Model;
  }

  /** Loads the nodes, and the fitted stage of each but the one that is being trained. */
  async load(nodes: readonly Node[], training?: Node): Promise<void> {
    const { runtime } = this.setup;
    await runtime.load(nodes);
    for (const node of nodes) {
      if (node.stage === undefined || node === training || this.stages.has(node)) continue;
      const stages = (await this.model())?.stages;
      if (!stages) throw this.needsTraining('none was given');
      if (!Object.hasOwn(stages, node.stage)) {
        throw this.needsTraining(`the model has no stage "${node.stage}"`);
      }
      const stage = stages[node.stage];
      const mismatch = mismatchOf(runtime, stage, recordOf(runtime, node, this.normalizer));
      if (mismatch) throw this.needsTraining(`the model does not fit: ${mismatch}`);
      this.stages.set(node, stage);
    }
  }

  private needsTraining(reason: string): SumwrightError {
    const { recipe, flags } = this.setup;
    return new SumwrightError(
      'model-mismatch',
      `Recipe "${recipe.name}" needs a model, but ${reason}. ` +
        `Run "sumwright train CLUSTERS ${flags} --out my.model", ` +
        `then set "model" to that file ${asFlags('--model my.model')}.`,
    );
  }
}
