import 'reflect-metadata';
import { Container } from 'inversify';
import { asFlags, messageOf, SumwrightError, unknownName } from '../errors.js';
import type { RecipeFile } from '../recipes/recipe.js';
import { measures } from '../selection/measures.js';
import { type Component, idOf } from './component.js';
import { faultOfComponent, faultOfPlugin } from './faults.js';
import type { Kind } from './kinds.js';
import type { Plugin } from './plugin.js';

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
    const advice = `A plugin's components need it in "plugins" ${asFlags('--plugin MODULE')}.`;
    throw unknownName(kind, name, known, `${hint} ${advice}`);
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
      const fault = faultOfComponent(component);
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
    const fault = faultOfPlugin(plugin);
    if (fault) refuse(fault);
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
