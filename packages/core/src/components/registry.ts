import { asFlags, isSumwrightError, messageOf, SumwrightError, unknownName } from '../errors.js';
import type { RecipeFile } from '../recipes/recipe.js';
import { measures } from '../selection/measures.js';
import { type Component, idOf } from './component.js';
import { PluginContainer } from './container.js';
import { faultOfComponent, faultOfPlugin } from './faults.js';
import { type Kind, KINDS } from './kinds.js';
import type { Plugin } from './plugin.js';

const RECIPE = 'recipe:';

const isOurs = (plugin: string) => plugin.startsWith('@sumwright/');

/** Checks plugins into a container, and reads it. It holds nothing of its own. */
export class Registry {
  readonly container = new PluginContainer();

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
    return this.componentIds(kind).map((id) => this.container.get<Component>(id));
  }

  recipe(name: string): RecipeFile | undefined {
    return this.container.get<RecipeFile>(RECIPE + name, { optional: true });
  }

  get recipes(): ReadonlyMap<string, RecipeFile> {
    const ids = this.container.ids().filter((id) => id.startsWith(RECIPE));
    return new Map(ids.map((id) => [id.slice(RECIPE.length), this.container.get<RecipeFile>(id)]));
  }

  ownerOf(component: Component): string {
    return this.container.ownersOf(idOf(component)).at(-1) ?? 'the container';
  }

  isBuiltIn(component: Component): boolean {
    return isOurs(this.ownerOf(component));
  }

  replacesBuiltIn(component: Component): boolean {
    return !this.isBuiltIn(component) && this.container.ownersOf(idOf(component)).some(isOurs);
  }

  /** The component and its plugin, for a message. */
  describe(component: Component): string {
    return `${component.kind} "${component.name}" of plugin "${this.ownerOf(component)}"`;
  }

  private componentIds(kind?: Kind): string[] {
    const kinds: readonly string[] = kind ? [kind] : KINDS;
    return this.container
      .ids()
      .filter((id) => id.includes(':') && kinds.includes(id.split(':')[0]));
  }

  private install(plugin: Plugin): void {
    const { container } = this;
    const refuseFor = (fault: string | undefined) => {
      if (fault) throw new SumwrightError('invalid-plugin', `Plugin "${plugin.name}": ${fault}`);
    };
    const bind = (component: Component, replacing: boolean) => {
      refuseFor(faultOfComponent(component));
      const id = idOf(component);
      const what = `${component.kind} "${component.name}"`;
      if (container.isBound(id) !== replacing) {
        refuseFor(
          replacing
            ? `there is no ${what} to replace.`
            : `plugin "${container.ownersOf(id).at(-1)}" already has a ${what}. Rename it, or list it in "replaces".`,
        );
      }
      (replacing ? container.rebind(id) : container.bind(id)).toConstantValue(component);
    };
    container.plugin = plugin.name;
    refuseFor(faultOfPlugin(plugin));
    for (const component of plugin.components ?? []) bind(component, false);
    for (const component of plugin.replaces ?? []) bind(component, true);
    for (const [name, recipe] of Object.entries(plugin.recipes ?? {})) {
      if (container.isBound(RECIPE + name)) {
        refuseFor(`there already is a recipe "${name}". Rename it.`);
      }
      container.bind(RECIPE + name).toConstantValue(recipe);
    }
    if (!plugin.bind) return;
    try {
      plugin.bind(container);
      for (const id of this.componentIds()) {
        if (container.ownersOf(id).at(-1) === plugin.name) refuseFor(this.faultOfBinding(id));
      }
    } catch (error) {
      if (isSumwrightError(error)) throw error;
      refuseFor(`"bind" failed: ${messageOf(error)}`);
    }
  }

  private faultOfBinding(id: string): string | undefined {
    const [component, ...others] = this.container.getAll<Component>(id);
    if (others.length > 0) return `"${id}" is bound twice. Rename it, or use "rebind".`;
    const fault = faultOfComponent(component);
    if (fault || idOf(component) === id) return fault;
    return `"${id}" is bound to ${component.kind} "${component.name}". Bind it as "${idOf(component)}".`;
  }
}
