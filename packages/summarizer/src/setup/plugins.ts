import * as core from '@sumwright/core/runtime';
import { messageOf, type PluginInput, SumwrightError, toPlugin } from '@sumwright/core/runtime';

/** A plugin that imports nothing can be a function, which is handed all of core. */
type PluginValue = PluginInput | ((api: typeof core) => PluginInput | Promise<PluginInput>);

/** A plugin, the path of its module or its package's folder, or the name of an installed package. */
export type PluginSource = PluginValue | string;

/** `from` is the folder in which paths start and packages are looked for. */
export async function loadPlugin(source: PluginSource, from: string) {
  const name = typeof source === 'string' ? source : 'inline';
  const refuse = (reason: string, cause?: unknown) =>
    new SumwrightError('invalid-plugin', `Plugin "${name}" ${reason}`, { cause });
  let exported: unknown;
  let value: unknown;
  try {
    exported = typeof source === 'string' ? await importDefault(source, from) : source;
    value = typeof exported === 'function' ? await exported(core) : exported;
  } catch (cause) {
    throw refuse(`could not be loaded: ${messageOf(cause).split('\n')[0]}`, cause);
  }
  if (typeof value !== 'object' || value === null) {
    throw refuse('must export by default a component, a list of them, or { name, components }.');
  }
  const plugin = toPlugin(value as PluginInput, name);
  if (plugin.core !== undefined) await checkCoreVersion(plugin.name, plugin.core);
  return { exported, plugin };
}

async function importDefault(module: string, from: string): Promise<unknown> {
  return (await import('#plugin-files')).importPlugin(module, from);
}

async function checkCoreVersion(plugin: string, range: string): Promise<void> {
  const { default: satisfies } = await import('semver/functions/satisfies.js');
  const { coreVersion: version } = core;
  if (satisfies(version, range)) return;
  throw new SumwrightError(
    'invalid-plugin',
    `Plugin "${plugin}" needs @sumwright/core ${range}, but this is ${version}. Upgrade one of them.`,
  );
}
