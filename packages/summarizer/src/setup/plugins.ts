import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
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
  const url = await urlOf(module, from);
  const loaded = await import(url).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(withAdvice(cause, module), { cause });
  });
  return (loaded as { default?: unknown }).default;
}

/** Node's own message for these gives no way forward: a syntax error in an import has no line. */
function withAdvice({ name, code, message }: NodeJS.ErrnoException, module: string): string {
  if (code === 'ERR_UNKNOWN_FILE_EXTENSION') return `${message}. Compile it to JavaScript first.`;
  if (name !== 'SyntaxError') return message;
  return `${message.split('\n')[0]}. Run ${module} with node to see where.`;
}

async function urlOf(module: string, from: string): Promise<string> {
  const path = resolve(from, module);
  if (!isAbsolute(module) && !/^\.|\.[cm]?[jt]s$/.test(module)) {
    return packageUrl(module, from).catch((cause: unknown) => {
      const advice = `no package has that name. For the path, write ./${module}.`;
      throw existsSync(path) ? new Error(advice, { cause }) : cause;
    });
  }
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new Error(`there is no file ${path}.`);
  return found.isDirectory() ? folderUrl(path) : pathToFileURL(path).href;
}

async function folderUrl(folder: string): Promise<string> {
  const manifest = join(folder, 'package.json');
  if (!existsSync(manifest)) throw new Error(`${folder} has no package.json. Name a file in it.`);
  const { name, exports } = JSON.parse(readFileSync(manifest, 'utf8')) as {
    name: string;
    exports?: unknown;
  };
  // From its own folder, a package finds its `exports` by its name, and its `main` by its path.
  if (exports) return packageUrl(name, folder);
  return pathToFileURL(createRequire(manifest).resolve('./')).href;
}

async function packageUrl(name: string, from: string): Promise<string> {
  const packages = await import('import-meta-resolve');
  return packages.resolve(name, pathToFileURL(join(from, '/')).href);
}

async function checkCoreVersion(plugin: string, range: string): Promise<void> {
  const { default: satisfies } = await import('semver/functions/satisfies.js');
  const { version } = createRequire(import.meta.url)('@sumwright/core/package.json') as {
    version: string;
  };
  if (satisfies(version, range)) return;
  throw new SumwrightError(
    'invalid-plugin',
    `Plugin "${plugin}" needs @sumwright/core ${range}, but this is ${version}. Upgrade one of them.`,
  );
}
