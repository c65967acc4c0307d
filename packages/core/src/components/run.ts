import type { Analysis } from '../analysis/analysis.js';
import { unitsOf } from '../analysis/units.js';
import type { Model, Stage } from '../models/model.js';
import type { Candidate } from '../selection/candidate.js';
import { scorerOf } from '../selection/score.js';
import {
  checkedChoices,
  checkedExamples,
  checkedFeatures,
  checkedSynchronous,
  checkedWeights,
} from './checked-results.js';
import type { RequestFields } from './component.js';
import type { Edge, Node } from './node.js';
import { fittedOf } from './fitted.js';
import { componentFault, guarded, invoke } from './invocation.js';
import { type Learner, METHODS, type OrdererJob, type SelectorJob } from './kinds.js';
import type { Occasion, RequestField } from './needs.js';
import type { Runtime } from './runtime.js';
import type { ExamplesInput, Fitted, Truth } from './training.js';

interface Entry {
  /** The request fields and the model that the value was computed from. */
  readonly inputs: readonly unknown[];
  readonly value: unknown;
}

/** An analysis, with the latest value of each node that has run on it. */
export class ClusterCache {
  readonly values = new Map<Node, Entry>();
  readonly prepared = new Map<Node, Entry>();

  constructor(readonly analysis: Analysis) {}
}

export const NO_REQUEST: RequestFields = {
  query: undefined,
  seen: [],
  budget: undefined,
  references: [],
};

/** The values that tell one request's field from another's. An absent field has none. */
function identityOf({ query, seen, budget, references }: RequestFields, field: RequestField) {
  if (field === 'query') return query ? [query] : [];
  if (field === 'budget') return budget ? [budget.name, budget.limit, budget.overrun] : [];
  return field === 'seen' ? seen : references;
}

/** Computes the values of nodes for one request on one cluster. Their loading must be done. */
export class Run {
  constructor(
    private readonly runtime: Runtime,
    private readonly cache: ClusterCache,
    readonly request: RequestFields,
    private readonly stages: ReadonlyMap<Node, Stage>,
    /** Whether the components for other languages than English run. */
    private readonly foreign = cache.analysis.language !== 'en',
  ) {}

  get analysis(): Analysis {
    return this.cache.analysis;
  }

  /** The asynchronous phase. `nodes` lists each node after its needs. */
  async prepare(nodes: readonly Node[], signal?: AbortSignal, trained?: Node): Promise<void> {
    for (const node of nodes) {
      if (!node.component.prepare) continue;
      const inputs = this.inputsOf(node);
      const value = matches(this.cache.prepared.get(node), inputs)
        ? this.cache.prepared.get(node)?.value
        : await invoke(node, 'prepare', { ...this.contextOf(node, node === trained), signal });
      this.cache.prepared.set(node, { inputs, value });
      this.prepared.set(node, value);
      signal?.throwIfAborted();
    }
  }

  /** This request's own, since another may replace the cache's entry while this one waits. */
  private readonly prepared = new Map<Node, unknown>();

  /** The caller knows the type from the node's kind. */
  valueOf<Value>(node: Node): Value {
    const inputs = this.inputsOf(node);
    const entry = this.cache.values.get(node);
    if (entry && matches(entry, inputs)) return entry.value as Value;
    const value = this.compute(node);
    this.cache.values.set(node, { inputs, value });
    return value as Value;
  }

  /** What a trainable component learns from in this cluster: `Examples`, if it has a learner. */
  examplesOf(node: Node, truth: Omit<Truth, 'references'>): unknown {
    const context = {
      ...this.contextOf(node, true),
      ...truth,
      references: this.request.references,
    };
    const given = checkedSynchronous(node, invoke<unknown>(node, 'examples', context));
    return given && node.training?.learner ? checkedExamples(node, given as ExamplesInput) : given;
  }

  private inputsOf(node: Node): unknown[] {
    const fields = node.uses.flatMap((field) => [field, ...identityOf(this.request, field)]);
    return node.fitted ? [this.stages, ...fields] : fields;
  }

  private isOn(occasion: Occasion, training: boolean): boolean {
    if (occasion === 'training' || occasion === 'prediction') {
      return training === (occasion === 'training');
    }
    if (occasion === 'english' || occasion === 'foreign') {
      return this.foreign === (occasion === 'foreign');
    }
    return identityOf(this.request, occasion).length > 0;
  }

  private fittedOf(node: Node): Fitted {
    const { stage: name = '', learner, shipped } = node.training ?? {};
    const stage =
      this.stages.get(node) ?? (shipped && (this.runtime.valueOf(shipped) as Model).stages[name]);
    if (!stage) throw componentFault(node, `has no fitted stage "${name}".`);
    return fittedOf(node, stage, learner && (this.runtime.valueOf(learner) as Learner));
  }

  private contextOf(node: Node, training = false) {
    const follow = ({ node, when }: Edge) =>
      when && !this.isOn(when, training) ? undefined : this.valueOf(node);
    const declared = (node.component.uses ?? []).map((field) => [field, this.request[field]]);
    return {
      ...this.runtime.settingOf(node, follow),
      ...NO_REQUEST,
      ...(Object.fromEntries(declared) as Partial<RequestFields>),
      analysis: this.analysis,
      units: node.unit && unitsOf(this.analysis, node.unit),
      prepared: this.prepared.get(node),
      fitted: node.training && !training ? this.fittedOf(node) : undefined,
    };
  }

  private compute(node: Node): unknown {
    const { kind } = node.component;
    const call = <Result>(job?: object) =>
      checkedSynchronous(
        node,
        invoke<Result>(node, METHODS[kind][0], { ...this.contextOf(node), ...job }),
      );
    const units = () => unitsOf(this.analysis, node.unit ?? 'word');
    switch (kind) {
      case 'annotator':
        return call();
      case 'weighter':
      case 'target':
        return checkedWeights(node, call(), units());
      case 'feature':
        return checkedFeatures(node, call(), units());
      case 'filter':
      case 'trimmer': {
        const apply = call<(candidate: Candidate) => unknown>();
        return (candidate: Candidate) =>
          checkedSynchronous(
            node,
            guarded(node, () => apply(candidate)),
          );
      }
      case 'selector':
      case 'orderer':
        return (job: SelectorJob | OrdererJob) =>
          checkedChoices(node, call({ ...job, score: scorerOf(this.analysis, job.weights) }));
      default:
        return this.runtime.valueOf(node);
    }
  }
}

const matches = (entry: Entry | undefined, inputs: readonly unknown[]) =>
  entry?.inputs.length === inputs.length && entry.inputs.every((input, at) => input === inputs[at]);
