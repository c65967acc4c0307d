import type { Container } from 'inversify';
import type { RecipeFile } from '../recipes/recipe.js';
import type { Component } from './component.js';

export interface Plugin {
  readonly name: string;
  /** The versions of core that it works with, as an npm range. */
  readonly core?: string;
  /** New components. A name that is taken is an error. */
  readonly components?: readonly Component[];
  /** Components that take the place of those of the same kind and name, for all who need them. */
  readonly replaces?: readonly Component[];
  readonly recipes?: Readonly<Record<string, RecipeFile>>;
  /** Direct access to the container, where each component is bound as `kind:name`. */
  bind?(container: Container): void;
}

export const definePlugin = (plugin: Plugin): Plugin => plugin;

/** What a plugin module exports by default. */
export type PluginInput = Plugin | Component | readonly Component[];

export function toPlugin(input: PluginInput, fallbackName: string): Plugin {
  if (Array.isArray(input)) return { name: fallbackName, components: input };
  if ('kind' in input) return { name: fallbackName, components: [input] };
  return { ...input, name: (input as Partial<Plugin>).name ?? fallbackName };
}
