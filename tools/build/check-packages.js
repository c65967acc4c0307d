/** Checks what `npm run pack` wrote, without installing it. */
import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { manifestFaults } from './manifest-faults.js';
import { published, root, tarballOf } from './workspaces.js';

const MOST_MODEL_BYTES = 15e6;

async function publintFaults({ manifest }) {
  const { buffer } = new Uint8Array(readFileSync(tarballOf(manifest)));
  const { messages, pkg } = await publint({ pack: { tarball: buffer }, level: 'warning' });
  return messages.map((message) => `fails publint: ${formatMessage(message, pkg)}`);
}

/** The packages are ES modules, which `require` loads from Node 20.19 on. */
function typeFaults({ manifest }) {
  const attw = join(root, 'node_modules/@arethetypeswrong/cli/dist/index.js');
  const args = [attw, tarballOf(manifest), '--profile', 'esm-only', '--no-definitely-typed'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  // It lets a package without any types pass.
  const passes = status === 0 && !stdout.includes('does not contain types');
  return passes ? [] : [`fails are-the-types-wrong:\n${stdout}${stderr}`];
}

function sizeFaults({ manifest }) {
  const { size } = statSync(tarballOf(manifest));
  const isTooLarge = manifest.nx.tags.includes('layer:models') && size >= MOST_MODEL_BYTES;
  return isTooLarge ? [`packs to ${size} bytes, over the limit of ${MOST_MODEL_BYTES}`] : [];
}

for (const workspace of published()) {
  const checks = [manifestFaults, publintFaults, typeFaults, sizeFaults];
  const faults = (await Promise.all(checks.map((check) => check(workspace)))).flat();
  for (const fault of faults) console.error(`${workspace.manifest.name} ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
  else console.log(`${workspace.manifest.name} is sound`);
}
if (/"resolved": "\w+:\/\//.test(readFileSync(join(root, 'package-lock.json'), 'utf8'))) {
  console.error('package-lock.json names a registry, which others may not reach');
  process.exitCode = 1;
}
