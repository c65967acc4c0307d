import type { Analysis } from '../analysis/analysis.js';
import { unitsOf } from '../analysis/units.js';
import type { Stage } from '../models/model.js';
import type { Examples } from '../models/table.js';
import type { Candidate } from '../selection/candidate.js';
import {
  checkedChoices,
  checkedFeatures,
  checkedSynchronous,
  checkedWeights,
} from './checked-results.js';
import type { RequestFields } from './component.js';
import type { Edge, Node } from './graph.js';
import { guarded, invoke } from './invocation.js';
import { METHODS } from './kinds.js';
import type { RequestField } from './needs.js';
import type { Runtime } from './runtime.js';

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
  ) {}

  get analysis(): Analysis {
    return this.cache.analysis;
  }

  /** The asynchronous phase. `nodes` lists each node after its needs. */
  async prepare(nodes: readonly Node[], signal?: AbortSignal): Promise<void> {
    for (const node of nodes) {
      if (!node.component.prepare) continue;
      const inputs = this.inputsOf(node);
      const value = matches(this.cache.prepared.get(node), inputs)
        ? this.cache.prepared.get(node)?.value
        : await invoke(node, 'prepare', { ...this.contextOf(node), signal });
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

  /** What a trainable weighter learns from in this cluster. */
  examplesOf(node: Node): Examples {
    return invoke(node, 'examples', this.contextOf(node));
  }

  private inputsOf(node: Node): unknown[] {
    const fields = node.uses.flatMap((field) => [field, ...identityOf(this.request, field)]);
    return node.fitted ? [this.stages, ...fields] : fields;
  }

  private contextOf(node: Node) {
    const follow = ({ node, when }: Edge) =>
      when && identityOf(this.request, when).length === 0 ? undefined : this.valueOf(node);
    const declared = (node.component.uses ?? []).map((field) => [field, this.request[field]]);
    return {
      ...this.runtime.settingOf(node, follow),
      ...NO_REQUEST,
      ...(Object.fromEntries(declared) as Partial<RequestFields>),
      analysis: this.analysis,
      units: node.unit && unitsOf(this.analysis, node.unit),
      prepared: this.prepared.get(node),
      stage: this.stages.get(node),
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
        return (job: object) => checkedChoices(node, call(job));
      default:
        return this.runtime.valueOf(node);
    }
  }
}

const matches = (entry: Entry | undefined, inputs: readonly unknown[]) =>
  entry?.inputs.length === inputs.length && entry.inputs.every((input, at) => input === inputs[at]);
