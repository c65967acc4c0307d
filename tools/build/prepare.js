/** npm runs this after an install in the repository, and before it packs a clone for a git URL. */
import { realpathSync } from 'node:fs';
import { npm } from './npm.js';
import { gatherStandalone } from './standalone.js';
import { root } from './workspaces.js';

const isForAnotherProject =
  realpathSync(process.env.npm_config_local_prefix ?? root) !== realpathSync(root);

if (isForAnotherProject) {
  await import('./bundle.js');
  gatherStandalone();
} else if (process.env.npm_command !== 'exec') {
  // "npx sumwright" in a checkout also comes here, and must not rebuild what is about to run.
  await import('./bundle.js');
  process.stderr.write(npm(['run', '--silent', 'build:types']));
}
