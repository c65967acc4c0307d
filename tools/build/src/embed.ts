import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';

/**
 * Makes a module of each file, since modules are all that every bundler follows, and an index that
 * imports each on need. A module holds one string: its file, deflated, in base64.
 */
export function embed(owner: string, from: string, to: string): void {
  const names = readdirSync(from).sort();
  mkdirSync(to, { recursive: true });
  for (const file of readdirSync(to)) {
    if (!names.some((name) => file === `${name}.js`)) rmSync(join(to, file));
  }
  for (const name of names) {
    const bytes = readFileSync(join(from, name));
    const target = join(to, `${name}.js`);
    // Bundlers keep such a comment. Its hash spares the next build the deflating.
    const hash = createHash('sha1').update(bytes).digest('hex');
    const head = `/*! ${name} (${hash}) has terms of its own: see NOTICE in ${owner}. */\n`;
    if (existsSync(target) && readFileSync(target).toString('utf8', 0, head.length) === head)
      continue;
    writeFileSync(target, `${head}export default "${deflateSync(bytes).toString('base64')}";\n`);
  }
  const entries = names.map((name) => `  '${name}': () => import('./${name}.js'),\n`);
  writeFileSync(join(to, 'index.js'), `export default {\n${entries.join('')}};\n`);
}
