/**
 * npm runs this after an install in the repository, and before it packs a clone for a git URL.
 * Nothing is built by then, so it is JavaScript, which the compiler checks all the same.
 */
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const root = realpathSync(new URL('../..', import.meta.url));
const isForAnotherProject = realpathSync(process.env.npm_config_local_prefix ?? root) !== root;

/** @param {string} command Its output goes to stderr, because npm may be printing JSON. */
const run = (command) => execSync(command, { cwd: root, stdio: ['ignore', 2, 2] });

const BUILD = 'node --import tsx tools/build/src/bundle.ts';

if (isForAnotherProject) {
  run(`${BUILD} && node tools/build/dist/standalone.js`);
} else if (process.env.npm_command !== 'exec') {
  // "npx sumwright" in a checkout also comes here, and must not rebuild what is about to run.
  run(`${BUILD} && node tools/build/dist/declarations.js`);
}
