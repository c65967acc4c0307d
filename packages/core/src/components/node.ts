import type { Layer } from '../analysis/analysis.js';
import type { Unit } from '../analysis/units.js';
import type { Component } from './component.js';
import type { Occasion, Options, RequestField } from './needs.js';
import type { Trainable } from './training.js';

export interface Edge {
  readonly node: Node;
  readonly when?: Occasion;
}

/** A component's `trainable`, with its learner and its shipped model found. */
export interface Training extends Omit<Trainable, 'learner' | 'shipped'> {
  readonly learner?: Node;
  readonly shipped?: Node;
}

/** A component with its options checked and its needs found. */
export interface Node {
  readonly component: Component;
  /** The component and its plugin, for messages. */
  readonly label: string;
  /** Whether the component comes with Sumwright. */
  readonly builtIn: boolean;
  readonly options: Options;
  readonly needs: Readonly<Record<string, Edge | readonly Edge[]>>;
  /** Those of its needs, and those to its learner and shipped model. */
  readonly edges: readonly Edge[];
  readonly unit?: Unit;
  readonly training?: Training;
  /** Equal for two nodes when their names, options and needs are. */
  readonly key: number;
  /** The request fields that it or its needs use. */
  readonly uses: readonly RequestField[];
  /** Whether its value depends on a model. */
  readonly fitted: boolean;
}

/** The nodes that some roots lead to, each after those that it needs. */
export function reachable(
  roots: readonly Node[],
  follows: (edge: Edge, from: Node) => boolean = () => true,
): Node[] {
  const found = new Set<Node>();
  const visit = (node: Node) => {
    if (found.has(node)) return;
    for (const edge of node.edges) if (follows(edge, node)) visit(edge.node);
    found.add(node);
  };
  roots.forEach(visit);
  return [...found];
}

/** The nodes that run on these occasions. Only `trained` is in training; the others predict. */
export function nodesOn(roots: readonly Node[], occasions: readonly Occasion[], trained?: Node) {
  return reachable(roots, ({ when }, from) => {
    if (when === 'training' || when === 'prediction') {
      return (from === trained) === (when === 'training');
    }
    return !when || occasions.includes(when);
  });
}

export const layersOf = (nodes: readonly Node[]): Set<Layer> =>
  new Set(nodes.flatMap(({ component }) => component.layers ?? []));
