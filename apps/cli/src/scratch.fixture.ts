import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sumwright } from './command.fixture.js';

/** A folder that goes when the test file ends, with the command set to run in it. */
export function workspace() {
  const cwd = mkdtempSync(join(tmpdir(), 'sumwright-cli-'));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const save = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
    return name;
  };
  const run = (args: readonly string[], input = '') => sumwright(args, { cwd, input });
  const json = (args: readonly string[], input = '') => {
    const { status, stdout, stderr } = run([...args, '--format', 'json'], input);
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  };
  return { cwd, save, run, json };
}
