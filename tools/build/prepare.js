/** npm runs this after an install in the repository, and before it packs a clone for a git URL. */
import { realpathSync } from 'node:fs';
import { npm } from './npm.js';
import { gatherStandalone } from './standalone.js';
import { root } from './workspaces.js';

const isForAnotherProject =
  realpathSync(process.env.npm_config_local_prefix ?? root) !== realpathSync(root);

await import('./bundle.js');
if (isForAnotherProject) gatherStandalone();
else process.stderr.write(npm(['run', '--silent', 'build:types']));
