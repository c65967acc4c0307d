import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { embed } from './embed.js';

const PRINT = `
  import { inflateSync } from 'node:zlib';
  import modules from './modules/index.js';
  for (const [name, load] of Object.entries(modules)) {
    console.log(name, String(inflateSync(Buffer.from((await load()).default, 'base64'))));
  }`;

test('the modules follow files that are added, removed, or replaced by older ones', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'sumwright-embed-'));
  const data = (name = '') => join(cwd, 'data', name);
  const built = () => {
    embed('@acme/models', data(), join(cwd, 'modules'));
    const args = ['--input-type=module', '-e', PRINT];
    return execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });
  };
  mkdirSync(data());
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  writeFileSync(data('a.pack'), 'one');
  writeFileSync(data('b.pack'), 'two');
  expect(built()).toBe('a.pack one\nb.pack two\n');

  writeFileSync(data('a.pack'), 'new');
  utimesSync(data('a.pack'), 0, 0);
  rmSync(data('b.pack'));
  writeFileSync(data('c.model'), 'three');
  expect(built()).toBe('a.pack new\nc.model three\n');
  expect(readdirSync(join(cwd, 'modules'))).toEqual(['a.pack.js', 'c.model.js', 'index.js']);
  rmSync(cwd, { recursive: true });
});
