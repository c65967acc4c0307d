import { execFileSync } from 'node:child_process';
import { root } from './workspaces.js';

/** Runs the npm that started this script, and gives what it prints. */
export function npm(args, { cwd = root, env = process.env } = {}) {
  const cli = process.env.npm_execpath;
  if (!cli) throw new Error('Start this script with "npm run".');
  const stdio = ['ignore', 'pipe', 'inherit'];
  return execFileSync(process.execPath, [cli, ...args], { cwd, env, stdio, encoding: 'utf8' });
}
