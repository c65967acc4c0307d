import type { Layer } from '../analysis/analysis.js';
import type { Unit } from '../analysis/units.js';
import { SumwrightError } from '../errors.js';
import { validate } from '../validation.js';
import { type Component, idOf, withOptions } from './component.js';
import { guarded } from './invocation.js';
import { type Kind, KINDS } from './kinds.js';
import {
  nameOf,
  type Need,
  type Options,
  optionsOf,
  type Ref,
  type RequestField,
} from './needs.js';
import { optionsSchema } from './options.js';
import type { Registry } from './registry.js';

export interface Edge {
  readonly node: Node;
  readonly when?: RequestField;
}

/** A component with its options checked and its needs found. */
export interface Node {
  readonly component: Component;
  /** The component and its plugin, for messages. */
  readonly label: string;
  readonly options: Options;
  readonly needs: Readonly<Record<string, Edge | readonly Edge[]>>;
  readonly edges: readonly Edge[];
  readonly unit?: Unit;
  /** The name of the fitted stage that a trainable weighter reads. */
  readonly stage?: string;
  /** Equal for two nodes when their names, options and needs are. */
  readonly key: number;
  /** The request fields that it or its needs use. */
  readonly uses: readonly RequestField[];
  /** Whether its value depends on a model. */
  readonly fitted: boolean;
}

/** Deeper than any real recipe: only a circle whose options keep changing gets here. */
const MAX_DEPTH = 64;

/** Turns references to components into nodes. It loads nothing. */
export class Graph {
  private readonly byRef = new Map<string, Node>();
  private readonly bySignature = new Map<string, Node>();

  constructor(readonly registry: Registry) {}

  resolve(kind: Kind, ref: Ref, path: readonly { id: string; label: string }[] = []): Node {
    const id = `${kind}:${JSON.stringify(ref)}`;
    const known = this.byRef.get(id);
    if (known) return known;

    const asker = path.at(-1);
    const hint = asker ? ` The ${asker.label} needs it.` : '';
    const component = this.registry.get(kind, nameOf(ref), hint);
    const label = this.registry.describe(component);
    const start = path.findIndex((step) => step.id === id);
    if (start >= 0 || path.length > MAX_DEPTH) {
      const circle = [...path.slice(start).map((step) => step.label), label].join(' needs ');
      throw new SumwrightError('invalid-plugin', `Circular dependency: ${circle}.`);
    }
    const subject = `Options of ${kind} "${component.name}"`;
    const options = validate(optionsSchema(component), optionsOf(ref), subject, 'invalid-option');

    const follow = (wanted: Need | string): Edge => {
      const { kind, ref, when } = typeof wanted === 'string' ? parseNeed(wanted, label) : wanted;
      return { node: this.resolve(kind, ref, [...path, { id, label }]), when };
    };
    const declared = guarded({ label }, () => withOptions(component.needs ?? {}, options));
    const needs = Object.fromEntries(
      Object.entries(declared).map(([name, wanted]) => [
        name,
        Array.isArray(wanted) ? wanted.map(follow) : follow(wanted as Need | string),
      ]),
    );
    const edges = Object.values(needs).flat();
    const signature = JSON.stringify([idOf(component), options, edges.map(({ node }) => node.key)]);
    const stage = component.examples ? String(options['stage']) : undefined;
    const node = this.bySignature.get(signature) ?? {
      component,
      label,
      options,
      needs,
      edges,
      stage,
      unit: guarded({ label }, () => withOptions(component.unit, options)),
      key: this.bySignature.size,
      uses: [...new Set([...(component.uses ?? []), ...edges.flatMap(({ node }) => node.uses)])],
      fitted: stage !== undefined || edges.some(({ node }) => node.fitted),
    };
    this.bySignature.set(signature, node);
    this.byRef.set(id, node);
    return node;
  }
}

function parseNeed(text: string, asker: string): Need {
  const [kind, ref] = text.split(':');
  if (ref && KINDS.includes(kind as Kind)) return { kind: kind as Kind, ref };
  const message = `The ${asker} needs "${text}". Write a need as KIND:NAME, such as weighter:prob.`;
  throw new SumwrightError('invalid-plugin', message);
}

/** The nodes that some roots lead to, each after those that it needs. */
export function reachable(roots: readonly Node[], follows = (edge: Edge) => !!edge): Node[] {
  const found = new Set<Node>();
  const visit = (node: Node) => {
    if (found.has(node)) return;
    for (const edge of node.edges) if (follows(edge)) visit(edge.node);
    found.add(node);
  };
  roots.forEach(visit);
  return [...found];
}

export const layersOf = (nodes: readonly Node[]): Set<Layer> =>
  new Set(nodes.flatMap(({ component }) => component.layers ?? []));
