/** What can be wrong with a plugin in plain JavaScript, which no compiler has checked. */
import { LAYERS } from '../analysis/analysis.js';
import { UNITS } from '../analysis/units.js';
import { suggest } from '../errors.js';
import type { Component } from './component.js';
import { KINDS, METHODS } from './kinds.js';
import { REQUEST_FIELDS } from './needs.js';
import type { Plugin } from './plugin.js';

const NAME = /^[\p{L}\p{N}_@][\p{L}\p{N}_@/-]*$/u;

const FIELDS = ['name', 'core', 'components', 'replaces', 'recipes', 'bind'];

/** Why an object is not a plugin, if it is not. */
export function faultOfPlugin(plugin: Plugin): string | undefined {
  const { components, replaces, recipes, bind } = plugin;
  if (KINDS.some((kind) => METHODS[kind][0] in plugin)) {
    return `a component needs a "kind": one of ${KINDS.join(', ')}.`;
  }
  const stray = Object.keys(plugin).find((field) => !FIELDS.includes(field));
  if (stray !== undefined) return `it has the unknown field "${stray}". ${suggest(stray, FIELDS)}`;
  if (!(components ?? replaces ?? recipes ?? bind)) {
    return 'it holds nothing. Export a component, a list of them, or { name, components }.';
  }
  const [field] =
    Object.entries({ components, replaces }).find(([, list = []]) => !Array.isArray(list)) ?? [];
  return field && `"${field}" must be a list.`;
}

/** Why an object is not a component, if it is not. */
export function faultOfComponent(component: Component): string | undefined {
  const { kind, name, unit, description } = component ?? {};
  if (typeof name !== 'string' || !NAME.test(name)) {
    return `a component needs a name of letters, digits and hyphens, not ${JSON.stringify(name)}.`;
  }
  if (!KINDS.includes(kind)) {
    return `component "${name}" has the unknown kind "${kind}". ${suggest(String(kind), KINDS)}`;
  }
  const missing = METHODS[kind].find(
    (method) => typeof Reflect.get(component, method) !== 'function',
  );
  if (missing) return `${kind} "${name}" needs a function "${missing}".`;
  if (typeof description !== 'string') return `${kind} "${name}" needs a one-line "description".`;
  const needsUnit = kind === 'weighter' || kind === 'feature' || kind === 'target';
  if (needsUnit && typeof unit !== 'function' && !UNITS.some((known) => known === unit)) {
    return `${kind} "${name}" needs a "unit": one of ${UNITS.join(', ')}.`;
  }
  if (component.trainable && typeof Reflect.get(component, 'examples') !== 'function') {
    return `${kind} "${name}" is trainable, so it needs a function "examples".`;
  }
  const listFault =
    faultOfList(component, 'uses', REQUEST_FIELDS) ?? faultOfList(component, 'layers', LAYERS);
  if (listFault) return listFault;
  const [option] =
    Object.entries(component.options ?? {}).find(([, shape]) => !isOption(shape)) ?? [];
  return (
    option &&
    `option "${option}" of ${kind} "${name}" must be a number, a string, a boolean or a schema from z.`
  );
}

function faultOfList(component: Component, field: 'uses' | 'layers', known: readonly string[]) {
  const { kind, name, [field]: list = [] } = component;
  const subject = `"${field}" of ${kind} "${name}"`;
  if (!Array.isArray(list)) return `${subject} must be a list, such as ["${known[0]}"].`;
  const stray = list.map(String).find((entry) => !known.includes(entry));
  return stray && `${subject} cannot hold "${stray}". ${suggest(stray, known)}`;
}

const isOption = (shape: unknown) =>
  ['number', 'string', 'boolean'].includes(typeof shape) || 'safeParse' in Object(shape);
