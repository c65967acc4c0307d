import {
  idOf,
  isSumwrightError,
  type Kind,
  type Node,
  type Options,
  reachable,
  type Runtime,
  type Stage,
} from '@sumwright/core/runtime';
import isSameJson from 'fast-deep-equal';

/** The part of a stage that says what it was fitted with. */
export type StageRecord = Pick<
  Stage,
  'components' | 'options' | 'graph' | 'unit' | 'normalizer' | 'lexicons'
>;

/** What a node's fitting depends on. A need that is named after an adjustable option does not count. */
function partsOf({ needs, component, training }: Node): Node[] {
  const edges = Object.entries(needs).flatMap(([name, edges]) =>
    component.adjustable?.includes(name) ? [] : edges,
  );
  return [...edges.map(({ node }) => node), ...(training?.learner ? [training.learner] : [])];
}

/** The node and everything below it that its fitting depends on. */
const graphOf = (node: Node, normalizer: Node) =>
  reachable([normalizer, node], (edge, from) =>
    from === node ? partsOf(node).includes(edge.node) : edge.node !== from.training?.shipped,
  );

const versionOf = ({ component }: Node) => String(component.version ?? '1');

/** The component's resources must be loaded; those that are not go unrecorded. */
export function recordOf(runtime: Runtime, trained: Node, normalizer: Node): StageRecord {
  const graph = graphOf(trained, normalizer);
  // A stage below this one checks its own lexicons.
  const own = reachable(
    [trained],
    (edge, from) => (from === trained || !from.training) && graph.includes(edge.node),
  );
  const lexicons = own.flatMap((node) => {
    if (node.component.kind !== 'resource') return [];
    const hash = (runtime.valueOf(node) as { hash?: unknown } | undefined)?.hash;
    return typeof hash === 'string' ? [[node.component.name, hash] as const] : [];
  });
  // A lexicon goes by its hash alone, so that its file may move.
  const names = new Set<unknown>(lexicons.map(([name]) => name));
  const withoutPaths = (_: string, value: { use?: unknown } | null | undefined) =>
    names.has(value?.use) ? value?.use : value;
  const plain = (options: Options) => JSON.parse(JSON.stringify(options, withoutPaths));
  const byId = new Map(graph.map((node) => [idOf(node.component), node]));
  return {
    components: partsOf(trained).map((node) => ({
      id: idOf(node.component),
      options: plain(node.options),
    })),
    options: plain(withoutAdjustable(trained)),
    graph: Array.from(byId, ([id, node]) => ({
      id,
      version: versionOf(node),
      builtIn: node.builtIn,
    })),
    unit: trained.unit ?? 'none',
    normalizer: { name: normalizer.component.name, version: versionOf(normalizer) },
    lexicons: Object.fromEntries(lexicons),
  };
}

const withoutAdjustable = ({ options, component }: Node): Options =>
  Object.fromEntries(
    Object.entries(options).filter(([name]) => !component.adjustable?.includes(name)),
  );

/** The parts that a plugin has replaced since the stage was fitted, or no longer replaces. */
export function swappedParts(runtime: Runtime, stage: Stage, trained: Node, normalizer: Node) {
  return graphOf(trained, normalizer).filter(({ component, builtIn }) => {
    const stored = stage.graph?.find(({ id }) => id === idOf(component));
    return stored ? stored.builtIn !== builtIn : runtime.registry.replacesBuiltIn(component);
  });
}

const quoted = (id: string) => `${id.replace(':', ' "')}"`;

/** Why a fitted stage cannot serve a component, if it cannot. */
export function mismatchOf(runtime: Runtime, stage: Stage, node: Node, normalizer: Node) {
  const now = recordOf(runtime, node, normalizer);
  // With the same options, a built-in component has other parts only because it is newer.
  const isAskedAlike = node.builtIn && isSameJson(stage.options, now.options);
  const mismatch = isAskedAlike
    ? undefined
    : (otherParts(runtime, stage, now) ?? otherOptions(stage, now, node));
  if (mismatch) return mismatch;
  if (stage.unit !== now.unit) return `it was trained on ${stage.unit} units`;
  const { name, version } = stage.normalizer;
  if (name !== now.normalizer.name || (version !== now.normalizer.version && !normalizer.builtIn)) {
    return `it was trained with version ${version} of normalizer "${name}"`;
  }
  const outdated = stage.graph?.find(
    ({ id, version, builtIn }) =>
      !builtIn &&
      now.graph?.some((part) => part.id === id && !part.builtIn && part.version !== version),
  );
  if (outdated) return `it was trained with version ${outdated.version} of ${quoted(outdated.id)}`;
  const changed = Object.keys(stage.lexicons).find(
    (key) => Object.hasOwn(now.lexicons, key) && stage.lexicons[key] !== now.lexicons[key],
  );
  return changed && `it was trained with other content in lexicon "${changed}"`;
}

/** Options that name components are compared as parts, with their defaults spelled out. */
function otherOptions({ options = {} }: Stage, now: StageRecord, { needs, component }: Node) {
  const changed = Object.keys(options).find(
    (name) =>
      !Object.hasOwn(needs, name) &&
      name !== 'learner' &&
      name !== 'unit' &&
      !isSameJson(options[name], now.options?.[name]),
  );
  return changed && `it was trained with another "${changed}" of ${quoted(idOf(component))}`;
}

function otherParts(runtime: Runtime, stage: Stage, now: StageRecord): string | undefined {
  const missingFrom = (from: StageRecord, other: StageRecord) =>
    other.components.find(({ id }) => !from.components.some((component) => component.id === id));
  const added = missingFrom(stage, now);
  if (added) return `it was trained without ${quoted(added.id)}`;
  const dropped = missingFrom(now, stage);
  if (dropped) return `it was trained with ${quoted(dropped.id)}`;
  for (const stored of stage.components) {
    const options = bindingOptions(runtime, stored);
    const same = (other: typeof stored) =>
      other.id === stored.id && isSameJson(bindingOptions(runtime, other), options);
    if (!now.components.some(same))
      return `it was trained with other options of ${quoted(stored.id)}`;
  }
  return undefined;
}

/**
 * The options that a model depends on. Today's defaults fill them in, so that a model stays valid
 * when a later release gives a component a further option.
 */
function bindingOptions(runtime: Runtime, { id, options }: StageRecord['components'][number]) {
  const [kind, use] = id.split(':');
  try {
    const node = runtime.graph.resolve(kind as Kind, { ...options, use });
    return JSON.parse(JSON.stringify(withoutAdjustable(node)));
  } catch (error) {
    if (isSumwrightError(error)) return undefined;
    throw error;
  }
}

/** A stage as if its learner had had a component's numeric options, which only steer the fitting. */
export function withFittingOptions(stage: Stage, { training }: Node): Stage {
  const { learner } = training ?? {};
  if (!learner) return stage;
  const numeric = Object.entries(learner.options).filter(([, value]) => typeof value === 'number');
  const components = stage.components.map(({ id, options }) => ({
    id,
    options:
      id === idOf(learner.component) ? { ...options, ...Object.fromEntries(numeric) } : options,
  }));
  return { ...stage, components };
}
