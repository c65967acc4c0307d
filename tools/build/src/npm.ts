import { execFileSync } from 'node:child_process';
import { root } from './workspaces.js';

/** Gives what a program prints. */
export const run = (cwd: string, program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

/** Runs the npm that started this script, and gives what it prints. */
export function npm(args: readonly string[], cwd = root): string {
  const cli = process.env.npm_execpath;
  if (!cli) throw new Error('Start this script with "npm run".');
  return run(cwd, process.execPath, cli, ...args);
}

export const install = (cwd: string, ...args: string[]): string =>
  npm(['install', '--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error', ...args], cwd);
