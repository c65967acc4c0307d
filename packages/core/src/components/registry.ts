import 'reflect-metadata';
import { Container } from 'inversify';
import { UNITS } from '../analysis/units.js';
import { messageOf, SumwrightError, suggest, unknownName } from '../errors.js';
import type { RecipeFile } from '../recipes/recipe.js';
import { measures } from '../selection/measures.js';
import { type Component, idOf } from './component.js';
import { type Kind, KINDS, METHODS } from './kinds.js';
import type { Plugin } from './plugin.js';

const NAME = /^[\p{L}\p{N}_@][\p{L}\p{N}_@/-]*$/u;

/** The components and recipes of some plugins, in a container of their own. */
export class Registry {
  readonly container = new Container();
  readonly recipes = new Map<string, RecipeFile>();
  /** The plugin that bound each component, by `kind:name`. */
  private readonly owners = new Map<string, string>();

  constructor(plugins: readonly Plugin[]) {
    for (const plugin of [{ name: '@sumwright/core', components: measures }, ...plugins]) {
      this.install(plugin);
    }
  }

  has(kind: Kind, name: string): boolean {
    return this.container.isBound(idOf({ kind, name }));
  }

  get(kind: Kind, name: string, hint = ''): Component {
    if (this.has(kind, name)) return this.container.get<Component>(idOf({ kind, name }));
    const known = this.list(kind).map((component) => component.name);
    throw unknownName(kind, name, known, `${hint} A plugin's components need --plugin MODULE.`);
  }

  list(kind?: Kind): Component[] {
    return [...this.owners.keys()]
      .filter((id) => kind === undefined || id.startsWith(`${kind}:`))
      .map((id) => this.container.get<Component>(id));
  }

  ownerOf(component: Component): string {
    return this.owners.get(idOf(component)) ?? 'the container';
  }

  /** The component and its plugin, for a message. */
  describe(component: Component): string {
    return `${component.kind} "${component.name}" of plugin "${this.ownerOf(component)}"`;
  }

  private install(plugin: Plugin): void {
    const refuse = (reason: string): never => {
      throw new SumwrightError('invalid-plugin', `Plugin "${plugin.name}": ${reason}`);
    };
    const bind = (component: Component, replacing: boolean) => {
      const fault = faultOf(component);
      if (fault) refuse(fault);
      const id = idOf(component);
      const what = `${component.kind} "${component.name}"`;
      const owner = this.owners.get(id);
      if (replacing && !owner) refuse(`there is no ${what} to replace.`);
      if (!replacing && owner) {
        refuse(`plugin "${owner}" already has a ${what}. Rename it, or list it in "replaces".`);
      }
      (replacing ? this.container.rebind(id) : this.container.bind(id)).toConstantValue(component);
      this.owners.set(id, plugin.name);
    };
    if (!(plugin.components ?? plugin.replaces ?? plugin.recipes ?? plugin.bind)) {
      refuse('it holds nothing. Export a component, a list of them, or { name, components }.');
    }
    for (const component of plugin.components ?? []) bind(component, false);
    for (const component of plugin.replaces ?? []) bind(component, true);
    for (const [name, recipe] of Object.entries(plugin.recipes ?? {})) {
      if (this.recipes.has(name)) refuse(`there already is a recipe "${name}". Rename it.`);
      this.recipes.set(name, recipe);
    }
    try {
      plugin.bind?.(this.container);
    } catch (error) {
      refuse(`"bind" failed: ${messageOf(error)}`);
    }
  }
}

/** Why an object is not a component, if it is not. */
function faultOf(component: Component): string | undefined {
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
  const [option] =
    Object.entries(component.options ?? {}).find(([, shape]) => !isOption(shape)) ?? [];
  return (
    option &&
    `option "${option}" of ${kind} "${name}" must be a number, a string, a boolean or a schema from z.`
  );
}

const isOption = (shape: unknown) =>
  ['number', 'string', 'boolean'].includes(typeof shape) || 'safeParse' in Object(shape);
