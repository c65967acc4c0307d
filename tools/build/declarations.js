/** Gives each published package the declarations that its `exports` lead to, out of dist/types. */
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { isDeclaration, removeBuilt } from './built-files.js';
import { published, root } from './workspaces.js';

const RELATIVE_IMPORT = /(?:from |import[ (])['"](\.[^'"]+)\.js['"]/g;

for (const { folder, manifest } of published()) {
  const emitted = join(root, 'dist/types', relative(root, folder), 'src');
  const copy = (file) => {
    const target = join(folder, 'dist', file);
    if (existsSync(target)) return;
    cpSync(join(emitted, file), target);
    for (const [, path] of readFileSync(target, 'utf8').matchAll(RELATIVE_IMPORT)) {
      copy(join(dirname(file), `${path}.d.ts`));
    }
  };
  removeBuilt(folder, isDeclaration);
  for (const { types } of Object.values(manifest.exports)) if (types) copy(relative('dist', types));
}
