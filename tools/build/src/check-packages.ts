/** Checks what `npm run pack` wrote, without installing it. */
import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { manifestFaults } from './manifest-faults.js';
import { published, root, tarballOf, type Workspace } from './workspaces.js';

const MOST_MODEL_BYTES = 15e6;

async function publintFaults(workspace: Workspace) {
  const { buffer } = new Uint8Array(readFileSync(tarballOf(workspace)));
  const { messages, pkg } = await publint({ pack: { tarball: buffer }, level: 'warning' });
  return messages.map((message) => `fails publint: ${formatMessage(message, pkg)}`);
}

/** The packages are ES modules, which `require` loads from Node 20.19 on. */
function typeFaults(workspace: Workspace) {
  const attw = join(root, 'node_modules/@arethetypeswrong/cli/dist/index.js');
  const args = [attw, tarballOf(workspace), '--profile', 'esm-only', '--no-definitely-typed'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  // It lets a package without any types pass.
  const passes = status === 0 && !stdout.includes('does not contain types');
  return passes ? [] : [`fails are-the-types-wrong:\n${stdout}${stderr}`];
}

function sizeFaults(workspace: Workspace) {
  const { size } = statSync(tarballOf(workspace));
  const isTooLarge =
    workspace.manifest.nx?.tags.includes('layer:models') && size >= MOST_MODEL_BYTES;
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
