import {
  asFlags,
  type Condition,
  type Node,
  type Notice,
  reachable,
  SumwrightError,
  unknownName,
} from '@sumwright/core/runtime';
import { type RecipeOptions, stagesOf, type Summarizer } from '@sumwright/summarizer';
import type { RecipeSystem } from '../evaluate/systems.js';

export interface Changes {
  /** Each entry is one variant. `a,b` removes two components at once. */
  readonly without?: readonly string[];
  /** Each `PATH=VALUE` is one variant. */
  readonly swap?: readonly string[];
}

export interface Variant extends RecipeSystem {
  readonly change: Pick<RecipeOptions, 'without' | 'set'>;
  /** Whether it fits other stages than the base does. */
  readonly retrained: boolean;
}

/** The kinds of request that the clusters make. A change to any other part of a recipe is moot. */
export type Requests = readonly (readonly Condition[])[];

function nodesOf({ engine }: Summarizer, requests: Requests): Node[] {
  const pipelines = requests.map((conditions) => engine.pipeline(conditions));
  return reachable(pipelines.flatMap(({ normalizer, roots }) => [normalizer, ...roots]));
}

/** Equal for two recipes on one runtime when they do the same for these requests. */
function behaviourOf({ engine }: Summarizer, requests: Requests): string {
  const pipelines = requests.map((conditions) => engine.pipeline(conditions));
  return JSON.stringify(
    pipelines.map(({ normalizer, detector, stories, roots, parts: { whole, seen } }) => [
      [normalizer, detector, stories, ...roots].map((node) => node?.key),
      whole,
      seen,
    ]),
  );
}

const stageKeysOf = (summarizer: Summarizer) =>
  stagesOf(summarizer).map(({ node, pipeline }) => `${node.key} ${pipeline.normalizer.key}`);

const featuresOf = ({ edges }: Node) =>
  edges.flatMap(({ node: { component } }) => (component.kind === 'feature' ? component.name : []));

/** The feature groups that can go: a stage cannot do without its only one. */
function featureGroups(base: Summarizer, requests: Requests): string[] {
  const lists = nodesOf(base, requests).flatMap((node) =>
    node.training ? [featuresOf(node)] : [],
  );
  const essential = new Set(lists.filter((list) => new Set(list).size === 1).flat());
  const groups = [...new Set(lists.flat())].filter((name) => !essential.has(name));
  if (groups.length > 0) return groups;
  throw new SumwrightError(
    'invalid-option',
    `Recipe "${base.recipe.name}" has no feature group to remove. Name a change in "without" or "swap" ${asFlags('--without NAME or --swap PATH=VALUE')}.`,
  );
}

/** Removes the features that are built on a removed one, unless they can do without it. */
async function removing(
  base: Summarizer,
  names: readonly string[],
  requests: Requests,
): Promise<string[]> {
  const known = [...new Set(nodesOf(base, requests).map(({ component }) => component.name))];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw unknownName('component of the recipe', unknown, known);
  const dependants = nodesOf(await base.with({ without: names }), requests)
    .filter((node) => node.component.kind === 'feature')
    .filter((node) => featuresOf(node).some((name) => names.includes(name)))
    .map(({ component }) => component.name)
    .filter((name) => !names.includes(name));
  return dependants.length > 0
    ? removing(base, [...names, ...new Set(dependants)], requests)
    : [...names];
}

/** Builds and checks every variant, before anything is trained. */
export async function variantsOf(
  base: Summarizer,
  { without = [], swap = [] }: Changes,
  requests: Requests,
) {
  const removals = without.length + swap.length > 0 ? without : featureGroups(base, requests);
  const changes = new Map<string, Variant['change']>();
  const notices: Notice[] = [];
  for (const entry of removals) {
    const asked = entry.split(',').map((name) => name.trim());
    const names = await removing(base, asked, requests);
    changes.set(`without ${asked.join(', ')}`, { without: names });
    if (names.length === asked.length) continue;
    const message = `Removing ${entry} also removes what is built on it: ${names.slice(asked.length).join(', ')}.`;
    notices.push({ code: 'dependants-removed', message });
  }
  for (const setting of swap) changes.set(setting, { set: [setting] });

  const fitted = stageKeysOf(base);
  const variants: Variant[] = [];
  for (const [name, change] of changes) {
    const summarizer = await base.with(change);
    if (behaviourOf(summarizer, requests) === behaviourOf(base, requests)) {
      const advice = change.without
        ? ` Only the entry of a list can be removed: use "swap" for the rest ${asFlags('--swap')}.`
        : '';
      const message = `The variant "${name}" is the same as recipe "${base.recipe.name}" on this task.${advice}`;
      throw new SumwrightError('invalid-option', message);
    }
    const retrained = stageKeysOf(summarizer).some((key) => !fitted.includes(key));
    variants.push({ name, summarizer, change, retrained });
  }
  return { variants, notices };
}
