import { SumwrightError } from '../errors.js';
import { validate } from '../validation.js';
import { idOf, withOptions } from './component.js';
import { checkedTrainable } from './checked-results.js';
import { guarded } from './invocation.js';
import { type Kind, KINDS } from './kinds.js';
import { nameOf, need, type Need, optionsOf, type Ref } from './needs.js';
import type { Edge, Node } from './node.js';
import { optionsSchema } from './options.js';
import type { Registry } from './registry.js';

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

    const follow = (given: Need | string): Edge => {
      const wanted = typeof given === 'string' ? parseNeed(given, label) : given;
      const node = this.resolve(wanted.kind, this.withOffers(wanted), [...path, { id, label }]);
      return { node, when: wanted.when };
    };
    const declared = guarded({ label }, () => withOptions(component.needs ?? {}, options));
    const needs = Object.fromEntries(
      Object.entries(declared).map(([name, wanted]) => [
        name,
        Array.isArray(wanted) ? wanted.map(follow) : follow(wanted as Need | string),
      ]),
    );
    const trainable = checkedTrainable(
      { label, component },
      guarded({ label }, () => withOptions(component.trainable, options)),
    );
    const learner = trainable?.learner ? follow(need.learner(trainable.learner)) : undefined;
    const shipped = trainable?.shipped
      ? follow(need.when('prediction', need.resource(trainable.shipped)))
      : undefined;
    const edges = [...Object.values(needs), learner ?? [], shipped ?? []].flat();
    const signature = JSON.stringify([idOf(component), options, edges.map(({ node }) => node.key)]);
    const node = this.bySignature.get(signature) ?? {
      component,
      label,
      builtIn: this.registry.isBuiltIn(component),
      options,
      needs,
      edges,
      training: trainable && { ...trainable, learner: learner?.node, shipped: shipped?.node },
      unit: guarded({ label }, () => withOptions(component.unit, options)),
      key: this.bySignature.size,
      uses: [...new Set([...(component.uses ?? []), ...edges.flatMap(({ node }) => node.uses)])],
      fitted: trainable !== undefined || edges.some(({ node }) => node.fitted),
    };
    this.bySignature.set(signature, node);
    this.byRef.set(id, node);
    return node;
  }

  /** The reference, with those of the offered options that its component has. */
  private withOffers({ kind, ref, offers }: Need): Ref {
    const use = nameOf(ref);
    if (!offers || !this.registry.has(kind, use)) return ref;
    const { options = {} } = this.registry.get(kind, use);
    const taken = Object.entries(offers).filter(([name]) => Object.hasOwn(options, name));
    return { ...Object.fromEntries(taken), ...optionsOf(ref), use };
  }
}

function parseNeed(text: string, asker: string): Need {
  const [kind, ref] = text.split(':');
  if (ref && KINDS.includes(kind as Kind)) return { kind: kind as Kind, ref };
  const message = `The ${asker} needs "${text}". Write a need as KIND:NAME, such as weighter:prob.`;
  throw new SumwrightError('invalid-plugin', message);
}
