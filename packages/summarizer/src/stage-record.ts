import { isDeepStrictEqual } from 'node:util';
import {
  idOf,
  isSumwrightError,
  type Kind,
  type Node,
  reachable,
  type Runtime,
  type Stage,
} from '@sumwright/core';

/** The part of a stage that says what it was fitted with. */
export type StageRecord = Pick<Stage, 'components' | 'unit' | 'normalizer' | 'lexicons'>;

/** A need that is named after an adjustable option plays no part in the fitting. */
const bindingEdges = ({ needs, component }: Node) =>
  Object.entries(needs).flatMap(([name, edges]) =>
    component.adjustable?.includes(name) ? [] : edges,
  );

/** The weighter's resources must be loaded; those that are not go unrecorded. */
export function recordOf(runtime: Runtime, weighter: Node, normalizer: Node): StageRecord {
  const lexicons = reachable([weighter]).flatMap((node) => {
    if (node.component.kind !== 'resource') return [];
    const hash = (runtime.valueOf(node) as { hash?: unknown } | undefined)?.hash;
    return typeof hash === 'string' ? [[node.component.name, hash] as const] : [];
  });
  // A lexicon goes by its hash alone, so that its file may move.
  const names = new Set<unknown>(lexicons.map(([name]) => name));
  const withoutPaths = (_: string, value: { use?: unknown } | null | undefined) =>
    names.has(value?.use) ? value?.use : value;
  return {
    components: bindingEdges(weighter).map(({ node }) => ({
      id: idOf(node.component),
      options: JSON.parse(JSON.stringify(node.options, withoutPaths)),
    })),
    unit: String(weighter.unit),
    normalizer: { name: normalizer.component.name, version: String(normalizer.component.version) },
    lexicons: Object.fromEntries(lexicons),
  };
}

/** Why a fitted stage cannot serve a weighter, if it cannot. */
export function mismatchOf(runtime: Runtime, stage: Stage, now: StageRecord): string | undefined {
  const quoted = (id: string) => `${id.replace(':', ' "')}"`;
  const missingFrom = (from: StageRecord, other: StageRecord) =>
    other.components.find(({ id }) => !from.components.some((component) => component.id === id));
  const added = missingFrom(stage, now);
  if (added) return `it was trained without ${quoted(added.id)}`;
  const dropped = missingFrom(now, stage);
  if (dropped) return `it was trained with ${quoted(dropped.id)}`;
  for (const stored of stage.components) {
    const options = bindingOptions(runtime, stored);
    const same = (other: typeof stored) =>
      other.id === stored.id && isDeepStrictEqual(bindingOptions(runtime, other), options);
    if (!now.components.some(same))
      return `it was trained with other options of ${quoted(stored.id)}`;
  }
  if (stage.unit !== now.unit) return `it was trained on ${stage.unit} units`;
  const { name, version } = stage.normalizer;
  if (name !== now.normalizer.name || version !== now.normalizer.version) {
    return `it was trained with version ${version} of normalizer "${name}"`;
  }
  const changed = Object.keys(now.lexicons).find(
    (key) => stage.lexicons[key] !== now.lexicons[key],
  );
  return changed && `it was trained with other content in lexicon "${changed}"`;
}

/**
 * The options that a model depends on. Today's defaults fill them in, so that a model stays valid
 * when a later release gives a component a further option.
 */
function bindingOptions(runtime: Runtime, { id, options }: StageRecord['components'][number]) {
  const [kind, use] = id.split(':');
  try {
    const node = runtime.graph.resolve(kind as Kind, { ...options, use });
    const binds = ([name]: [string, unknown]) => !node.component.adjustable?.includes(name);
    return JSON.parse(
      JSON.stringify(Object.fromEntries(Object.entries(node.options).filter(binds))),
    );
  } catch (error) {
    if (isSumwrightError(error)) return undefined;
    throw error;
  }
}
