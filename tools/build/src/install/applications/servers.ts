import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'esbuild';
import { run } from '../../npm.js';
import { freePort, HOST } from '../loopback.js';
import { assertSameBytes } from './same-bytes.js';

/** The bundles run in a folder of their own, which has no node_modules. */
export async function tryEsbuild(folder: string, underNode: string): Promise<void> {
  const away = mkdtempSync(join(tmpdir(), 'sumwright-bundle-'));
  writeFileSync(join(away, 'plugin.mjs'), 'export default [];');
  for (const [format, file] of [
    ['esm', 'main.mjs'],
    ['cjs', 'main.cjs'],
  ] as const) {
    const { warnings } = await build({
      entryPoints: [join(folder, 'main.js')],
      outfile: join(away, file),
      bundle: true,
      platform: 'node',
      format,
    });
    assert.deepEqual(warnings, []);
    assertSameBytes(`esbuild, ${format}`, run(away, process.execPath, file, 'all'), underNode);
    assert.match(run(away, process.execPath, file, 'withPlugin', './plugin.mjs'), /rained/);
  }
  const page = await build({
    entryPoints: [join(folder, 'page.js')],
    bundle: true,
    format: 'esm',
    write: false,
  });
  assert.deepEqual(page.warnings, []);
  rmSync(away, { recursive: true });
}

export async function tryNext(cwd: string, underNode: string): Promise<void> {
  const next = 'node_modules/next/dist/bin/next';
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' };
  execFileSync(process.execPath, [next, 'build'], { cwd, env, stdio: 'inherit' });
  rmSync(join(cwd, 'node_modules/@sumwright'), { recursive: true });

  const port = await freePort();
  const args = [next, 'start', `--hostname=${HOST}`, `--port=${port}`];
  const server = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exit = once(server, 'exit');
  try {
    for await (const line of createInterface(server.stdout)) if (line.includes('Ready')) break;
    const answer = await fetch(`http://${HOST}:${port}/api`, { method: 'POST' });
    assert.equal(answer.status, 200);
    assertSameBytes('Next.js', await answer.text(), underNode);
  } finally {
    server.kill();
    await exit;
  }
}
