import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../bin/sumwright.js', import.meta.url));

/** Runs the built command, as a user would. */
export function sumwright(args: readonly string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    maxBuffer: 2 ** 28,
    ...options,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}
