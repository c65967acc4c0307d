/** Plugins by path or package name, under Node. Other platforms get no-plugin-files.ts. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export async function importPlugin(module: string, from: string): Promise<unknown> {
  const url = await urlOf(module, resolve(from));
  // The comments tell bundlers to leave this import to Node.
  const loaded = await import(/* webpackIgnore: true */ /* @vite-ignore */ url).catch(
    (cause: NodeJS.ErrnoException) => {
      throw new Error(withAdvice(cause, module), { cause });
    },
  );
  return (loaded as { default?: unknown }).default;
}

/** The path of the plugin's entry file. */
export const pluginPath = async (module: string, from: string): Promise<string> =>
  fileURLToPath(await urlOf(module, resolve(from)));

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
