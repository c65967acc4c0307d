import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PROGRAM = fileURLToPath(new URL('../dist/index.js', import.meta.url));
const reproduce = (...args: string[]) =>
  spawnSync(process.execPath, [PROGRAM, ...args], { encoding: 'utf8' });

const data = mkdtempSync(join(tmpdir(), 'reproduce-'));
afterAll(() => rmSync(data, { recursive: true }));

test('prints our figures beside the published ones', () => {
  const references = ['Storm closed harbour.', 'Storm closed it.', 'A storm.', 'Storm, ferries.'];
  const cluster = {
    id: 'harbour',
    documents: [{ id: 'a', text: 'A storm closed the harbour on Monday and sank two ferries.' }],
    references: references.map((text, id) => ({ id, text })),
  };
  mkdirSync(join(data, 'duc'));
  writeFileSync(join(data, 'duc', 'duc2004.jsonl'), JSON.stringify(cluster));
  const { stdout } = reproduce(data, 'regsum-1', 'regsum-5');
  expect(stdout).toMatch(/^words +4\.0 \(102\) +2\.0 \(32\) +1\.0 \(15\) +1\.0 \(6\)$/m);
  // The one sentence has 9 of the references' 10 words, and 3 of their 6 pairs.
  expect(stdout).toMatch(/^latest-lead +90\.00 \(31\.39\) +50\.00 \(6\.11\)/m);
});

test('names a missing file, and an unknown table', () => {
  const missing = reproduce(join(data, 'absent'), 'regsum');
  expect(missing.status).toBe(2);
  expect(missing.stderr).toMatch(/absent.duc.duc2004\.jsonl: there is no such file/);
  expect(reproduce(data, 'regsum-6').stderr).toContain('Unknown table "regsum-6"');
});
