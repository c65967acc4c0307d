import { SumwrightError, unknownName } from '../errors.js';

type Fields = Record<string, unknown>;

/** A change that a caller makes to a recipe. */
export type Edit =
  { readonly path: readonly string[]; readonly value: unknown } | { readonly without: string };

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const spelledOut = (value: unknown) => (typeof value === 'string' ? { use: value } : value);

/** The name of a component in a list, or the entry itself in a list of other things. */
const identityOf = (entry: unknown) => (isFields(entry) ? entry['use'] : entry);

const isListChange = (value: unknown): value is { add?: unknown; remove?: unknown } =>
  isFields(value) &&
  Object.keys(value).length > 0 &&
  Object.keys(value).every((key) => key === 'add' || key === 'remove');

/**
 * Options merge into those of the same component; another component, or a list, takes the place
 * of what was there; `{ add, remove }` changes a list; null removes a field.
 */
export function merge(base: unknown, patch: unknown): unknown {
  if (isListChange(patch)) return changeList(Array.isArray(base) ? base : [], patch);
  const inherited = spelledOut(base);
  if (typeof patch === 'string' && isFields(base) && base['use'] === patch) return base;
  if (!isFields(patch)) return patch;
  const same = isFields(inherited) && (!('use' in patch) || patch['use'] === inherited['use']);
  const merged = new Map(same ? Object.entries(inherited) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else if (value !== undefined) merged.set(key, merge(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

function changeList(
  list: unknown[],
  { add = [], remove = [] }: { add?: unknown; remove?: unknown },
) {
  for (const name of [remove].flat()) placeOf(list, name);
  const changed = list.filter((entry) => ![remove].flat().includes(identityOf(entry)));
  for (const entry of [add].flat()) {
    const at = changed.findIndex((other) => identityOf(other) === identityOf(entry));
    if (at < 0) changed.push(entry);
    else changed[at] = merge(changed[at], entry);
  }
  return changed;
}

function placeOf(list: unknown[], name: unknown): number {
  const names = list.map((entry) => String(identityOf(entry)));
  if (names.includes(String(name))) return names.indexOf(String(name));
  throw unknownName('entry of a recipe list', String(name), names);
}

/** A list's entries go by their names: `weighter.features.locations`. */
function setPath(base: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return merge(base, value);
  if (Array.isArray(base)) {
    const at = placeOf(base, key);
    return base.with(at, setPath(base[at], rest, value));
  }
  const fields = spelledOut(base ?? {});
  if (!isFields(fields)) {
    throw new SumwrightError('invalid-option', `Cannot set "${key}" inside the value ${base}.`);
  }
  if (rest.length === 0) return merge(fields, { [key]: value });
  return {
    ...fields,
    [key]: setPath(Object.hasOwn(fields, key) ? fields[key] : undefined, rest, value),
  };
}

/** Drops a component from every list, also from those inside other components' options. */
function without(value: unknown, name: string): unknown {
  if (Array.isArray(value)) {
    return value.filter((entry) => identityOf(entry) !== name).map((entry) => without(entry, name));
  }
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, without(item, name)]));
}

export const applyEdit = (parts: unknown, edit: Edit): unknown =>
  'without' in edit ? without(parts, edit.without) : setPath(parts, edit.path, edit.value);
