import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { npm } from '../npm.js';
import { published } from '../workspaces.js';
import { freePort, HOST } from './loopback.js';

/** The last that runs on Node 20. It is large, so only this check installs it. */
const VERDACCIO = 'verdaccio@6.8.0';

/** It has no uplink: it holds what is published to it, and asks no other registry. */
const configFor = (address: string) => ({
  listen: address,
  storage: './storage',
  max_body_size: '50mb',
  web: { enable: false },
  packages: { '**': { access: '$all', publish: '$all' } },
  log: { type: 'stdout', level: 'error' },
});

/** npm's arguments for each command. */
type Settings = Record<'install' | 'publish', string[]>;

/** Runs `work` with the npm settings that reach a new, empty Verdaccio on loopback. */
export async function withRegistry(work: (settings: Settings) => Promise<void>) {
  const cwd = mkdtempSync(join(tmpdir(), 'sumwright-verdaccio-'));
  npm(
    ['install', `--prefix=${cwd}`, '--ignore-scripts', '--no-audit', '--loglevel=error', VERDACCIO],
    cwd,
  );
  const address = `${HOST}:${await freePort()}`;
  writeFileSync(join(cwd, 'config.yaml'), JSON.stringify(configFor(address)));
  const args = ['node_modules/verdaccio/bin/verdaccio', '--config', 'config.yaml'];
  const server = spawn(process.execPath, args, {
    cwd,
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  const exit = once(server, 'exit');
  try {
    const [message] = await Promise.race([once(server, 'message'), exit]);
    if (!message?.verdaccio_started) throw new Error('Verdaccio did not start.');
    const url = `http://${address}/`;
    // A scope's own registry outranks the general one, so publishing names both.
    const scopes = new Set(published().map(({ manifest }) => manifest.name.split('/')[0]));
    const install = [...scopes].map((scope) => `--${scope}:registry=${url}`);
    install.push(`--noproxy=${HOST}`);
    const publish = [...install, `--registry=${url}`, `--//${address}/:_authToken=anonymous`];
    await work({ install, publish });
  } finally {
    server.kill();
    await exit;
    rmSync(cwd, { recursive: true });
  }
}
