/** Stands in for plugin-files.ts where there is no Node. */
import type * as files from './plugin-files.js';

const refuse = () =>
  Promise.reject(
    new Error(
      'paths and package names need Node, and a browser or web worker has no files. Import the plugin, and pass it in "plugins".',
    ),
  );

export const importPlugin: typeof files.importPlugin = refuse;
export const pluginPath: typeof files.pluginPath = refuse;
