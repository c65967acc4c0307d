import type { Measure } from '../selection/budget.js';
import { checkedPredictions } from './checked-results.js';
import { Graph } from './graph.js';
import { componentFault, invoke, supplyNeeds } from './invocation.js';
import {
  type Learner,
  METHODS,
  type Metric,
  type Normalizer,
  type PredictionJob,
  type Reader,
  type Renderer,
} from './kinds.js';
import type { Ref } from './needs.js';
import { type Edge, type Node, reachable } from './node.js';
import type { Plugin } from './plugin.js';
import { Registry } from './registry.js';

/** The kinds that work without a cluster, with what each gives. */
export interface Standalone {
  reader: Reader;
  normalizer: Normalizer;
  resource: unknown;
  learner: Learner;
  measure: Measure;
  renderer: Renderer;
  metric: Metric;
}

/** Some plugins, and what their components have loaded so far. */
export class Runtime {
  readonly registry: Registry;
  readonly graph: Graph;
  private readonly pending = new Map<Node, Promise<void>>();
  private readonly loaded = new Map<Node, unknown>();

  constructor(plugins: readonly Plugin[]) {
    this.registry = new Registry(plugins);
    this.graph = new Graph(this.registry);
  }

  /** Loads one component that needs no cluster, and gives it ready to call. */
  async open<K extends keyof Standalone>(kind: K, ref: Ref): Promise<Standalone[K]> {
    const node = this.graph.resolve(kind, ref);
    await this.load(reachable([node]));
    return this.valueOf(node) as Standalone[K];
  }

  /** `nodes` lists each node after its needs. A load that fails is tried again the next time. */
  async load(nodes: readonly Node[]): Promise<void> {
    for (const node of nodes) {
      if (!node.component.load || this.loaded.has(node)) continue;
      const loading = this.pending.get(node) ?? this.loadOne(node);
      this.pending.set(node, loading);
      await loading.finally(() => this.pending.delete(node));
    }
  }

  private async loadOne(node: Node): Promise<void> {
    this.loaded.set(node, await invoke(node, 'load', this.settingOf(node)));
  }

  settingOf(node: Node, valueOf = (edge: Edge) => this.valueOf(edge.node)) {
    const needs = supplyNeeds(node, valueOf);
    return { options: node.options, needs, loaded: this.loaded.get(node) };
  }

  /** Calls a trainable component's own `fit`. */
  fit(node: Node, examples: readonly unknown[], weights: readonly number[]): unknown {
    return invoke(node, 'fit', { ...this.settingOf(node), examples, weights });
  }

  /** The value of a loaded node that needs no cluster. */
  valueOf(node: Node): unknown {
    const { kind } = node.component;
    const bound =
      <Result>(method: string) =>
      (job: object) =>
        invoke<Result>(node, method, { ...this.settingOf(node), ...job });
    if (kind === 'resource' || kind === 'measure') return this.loaded.get(node);
    if (kind === 'learner') {
      const predict = (job: PredictionJob) =>
        checkedPredictions(node, bound<Float64Array>('predict')(job), job.table.rowCount);
      return { fit: bound('fit'), predict };
    }
    if (['reader', 'normalizer', 'renderer', 'metric'].includes(kind))
      return bound(METHODS[kind][0]);
    throw componentFault(node, 'works on a cluster, but was asked for where there is none.');
  }
}
