import {
  asFlags,
  type Condition,
  type Kind,
  type Model,
  type Node,
  nodesOn,
  type Notice,
  type Occasion,
  partsOf,
  type Recipe,
  type RecipeParts,
  type Ref,
  type RequestField,
  type Runtime,
  type Stage,
  SumwrightError,
  type Training,
} from '@sumwright/core/runtime';
import isSameJson from 'fast-deep-equal';
import { mismatchOf, swappedParts, withFittingOptions } from './stage-record.js';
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
  readonly answers?: Node;
  readonly relations?: Node;
  readonly judge?: Node;
  /** It runs only for a request that is told story by story. */
  readonly stories?: Node;
  /** What the request runs on the cluster. */
  readonly roots: readonly Node[];
  /** The stages that have been checked against their components. */
  readonly stages = new Map<Node, Stage>();
  private readonly swapped = new Map<Node, readonly Node[]>();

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
    const annotator = (ref?: Ref) => (ref === undefined ? undefined : resolve('annotator')(ref));
    this.answers = conditions.includes('query') ? annotator(parts.answers) : undefined;
    this.relations = annotator(parts.relations);
    this.judge = annotator(parts.judge);
    this.stories = annotator(parts.stories);
    const { weighter, filters, trimmers, selector, orderer, answers, relations, judge } = this;
    const roots = conditions.includes('compress')
      ? [answers ?? weighter]
      : conditions.includes('keywords')
        ? [weighter]
        : [weighter, ...filters, ...trimmers, selector, orderer, answers, relations, judge];
    this.roots = roots.filter((node) => node !== undefined);
  }

  uses(field: RequestField): boolean {
    return this.roots.some(({ uses }) => uses.includes(field));
  }

  /** What holds for a request with these fields, as a need's `when` names it. */
  occasionsOf(fields: readonly RequestField[]): Occasion[] {
    return [...fields, this.conditions.includes('foreign') ? 'foreign' : 'english'];
  }

  /** The nodes that run for a request with these fields, or to train one of them; needs first. */
  nodesFor(fields: readonly RequestField[], trained?: Node, further: readonly Node[] = []): Node[] {
    const roots = [this.normalizer, ...(trained ? [trained] : this.roots), ...further];
    return nodesOn(roots, this.occasionsOf(fields), trained);
  }

  /** The caller's model, or else the recipe's. */
  async model(): Promise<Model | undefined> {
    return this.setup.model ?? (await this.recipeModel());
  }

  /** Loads the nodes, and the fitted stage of each but the one that is being trained. */
  async load(nodes: readonly Node[], trained?: Node): Promise<Notice[]> {
    const { runtime } = this.setup;
    await runtime.load(nodes);
    for (const node of nodes) {
      if (!node.training || node === trained || this.stages.has(node)) continue;
      const stage = await this.stageOf(node, node.training);
      this.swapped.set(node, swappedParts(runtime, stage, node, this.normalizer));
      this.stages.set(node, stage);
    }
    const labels = nodes.flatMap((node) => this.swapped.get(node) ?? []).map(({ label }) => label);
    if (labels.length === 0) return [];
    const parts = [...new Set(labels)].join(' or the ');
    const message = `The model was not trained with the ${parts}, so it may do worse than it could. ${this.remedy()}`;
    return [{ code: 'part-replaced', message }];
  }

  /** A stage that the caller's model lacks is the recipe's own, or else the component's. */
  async stageOf(node: Node, { stage: name, shipped }: Training): Promise<Stage> {
    const { runtime, model } = this.setup;
    const given = stageIn(model, name);
    const stage =
      given ??
      stageIn(await this.recipeModel(), name) ??
      stageIn(shipped && (runtime.valueOf(shipped) as Model), name);
    // A stage that the caller did not train is not held to the learner that the others were trained with.
    const isAsTrained =
      !!model?.recipe.layers.length &&
      isSameJson(partsOf(model.recipe, this.conditions).weighter, this.parts.weighter);
    const mismatch =
      stage &&
      mismatchOf(
        runtime,
        isAsTrained && node === this.weighter ? withFittingOptions(stage, node) : stage,
        node,
        this.normalizer,
      );
    if (stage && !mismatch) return stage;
    if (!model || given) {
      throw this.needsTraining(mismatch ? `the model does not fit: ${mismatch}` : 'none was given');
    }
    const fields = [
      node.training?.from ?? 'references',
      ...(this.conditions.includes('query') ? ['a query'] : []),
    ];
    const shippedOne = mismatch ? `, and the shipped one does not fit: ${mismatch}` : '';
    throw this.needsTraining(
      `the model has no stage "${name}"${shippedOne}. That stage learns from clusters with ${fields.join(' and ')}, so add some`,
    );
  }

  private async recipeModel(): Promise<Model | undefined> {
    if (this.parts.model === undefined) return undefined;
    return (await this.setup.runtime.open('resource', this.parts.model)) as Model;
  }

  private remedy(): string {
    return (
      `Run "sumwright train CLUSTERS ${this.setup.flags} --out my.model", ` +
      `then set "model" to that file ${asFlags('--model my.model')}.`
    );
  }

  private needsTraining(reason: string): SumwrightError {
    const message = `Recipe "${this.setup.recipe.name}" needs a model, but ${reason}. ${this.remedy()}`;
    return new SumwrightError('model-mismatch', message);
  }
}

const stageIn = (model: Model | undefined, name: string): Stage | undefined =>
  model && Object.hasOwn(model.stages, name) ? model.stages[name] : undefined;
