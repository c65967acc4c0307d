import { isSumwrightError, messageOf, SumwrightError } from '../errors.js';
import type { Edge, Node } from './node.js';

export const componentFault = (node: Pick<Node, 'label'>, what: string, cause?: unknown) =>
  new SumwrightError('component-failed', `The ${node.label} ${what}`, { cause });

/** Runs a component's code. What it throws comes out with the names of it and its plugin. */
export function guarded<Result>(node: Pick<Node, 'label'>, work: () => Result): Result {
  const rethrow = (error: unknown): never => {
    const passes = isSumwrightError(error) || (error as Error | undefined)?.name === 'AbortError';
    throw passes ? error : componentFault(node, `failed: ${messageOf(error)}`, error);
  };
  try {
    const result = work();
    const later = result as Partial<Promise<unknown>> | undefined;
    return typeof later?.catch === 'function' ? (later.catch(rethrow) as Result) : result;
  } catch (error) {
    return rethrow(error);
  }
}

/** Calls one of a component's functions. The caller knows its type from the component's kind. */
export function invoke<Result>(node: Node, method: string, context: object): Result {
  const { component } = node;
  return guarded(node, () => Reflect.apply(Reflect.get(component, method), component, [context]));
}

/** A node's `needs`, each computed only when it is read. */
export function supplyNeeds(node: Node, valueOf: (edge: Edge) => unknown): object {
  const supplied = {};
  for (const [name, edge] of Object.entries(node.needs)) {
    const get = () => ('node' in edge ? valueOf(edge) : edge.map(valueOf));
    Object.defineProperty(supplied, name, { get, enumerable: true });
  }
  return supplied;
}
