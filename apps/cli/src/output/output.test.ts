import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { BIN } from '../command.fixture.js';
import { workspace } from '../scratch.fixture.js';

const { cwd, save, run } = workspace();
const PIER = 'The council voted on Monday to close the old stone pier for six weeks of repairs.';
const FERRY = 'Ferries to the islands will leave from a temporary stage beside the fish market.';
const PROB = ['--recipe', 'prob'];
const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
const shell = (line: string) =>
  spawnSync('bash', ['-c', `sumwright() { "$0" "${BIN}" "$@"; }; ${line}`, process.execPath], {
    cwd,
    encoding: 'utf8',
  });

save('story/a.txt', PIER);
save('story/b.txt', FERRY);
save('story/photo.jpg', 'x');
symlinkSync('story', join(cwd, 'link'));
save('seen/old.txt', FERRY);
save('recipes/base.json', '{"extends": "regbasic"}');
save('recipes/own.json', '{"extends": "./base.json", "plugins": ["../plugin.mjs"]}');
save('plugin.mjs', "export { default } from './part.mjs';");
save('part.mjs', "export default { name: 'mine', components: [] };");
save('words.tff', 'type=strongsubj word1=good priorpolarity=positive');
save('rows.jsonl', JSON.stringify({ id: 'a', documents: [PIER], references: [PIER] }));
save('duc/d01a/AP1', '<DOC><TEXT>Bridge reopened.</TEXT></DOC>');

describe('--out replaces no file that the command reads', () => {
  test.each([
    ['summarize story', 'story/a.txt'],
    ["summarize 'story/*.txt'", 'story/a.txt'],
    ['summarize link', 'story/a.txt'],
    ['keywords story', 'link/a.txt'],
    ['summarize < story/a.txt', 'story/a.txt'],
    ['summarize story --seen seen/old.txt', 'seen/old.txt'],
    ['batch rows.jsonl --seen seen', 'seen/old.txt'],
    ['summarize story --recipe recipes/own.json', 'recipes/base.json'],
    ['train rows.jsonl --recipe recipes/base.json', 'recipes/base.json'],
    ['train rows.jsonl --recipe regbasic --plugin ./plugin.mjs', 'plugin.mjs'],
    ['evaluate rows.jsonl --recipe prob --recipe recipes/own.json', 'part.mjs'],
    ['list --plugin ./plugin.mjs', 'plugin.mjs'],
    [`summarize story --recipe prob --set 'model={"use":"mpqa","file":"words.tff"}'`, 'words.tff'],
    ['import duc duc', 'duc/d01a/AP1'],
  ])('%s --out %s', (command, out) => {
    const before = read(out);
    const { status, stderr } = shell(`sumwright ${command} --out ${out}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining('would replace an input')]);
    expect(read(out)).toBe(before);
  });
});

test('a rerun replaces its own result in the input folder, until someone edits that', () => {
  const again = () => run(['summarize', 'daily', ...PROB, '--out', 'daily/digest.txt']);
  save('daily/a.txt', PIER);
  again();
  save('daily/a.txt', FERRY);
  expect(again()).toMatchObject({ status: 0, stderr: expect.stringMatching(/earlier result/) });
  expect(read('daily/digest.txt')).toBe(`${FERRY}\n`);

  appendFileSync(join(cwd, 'daily/digest.txt'), 'Ask Ann about this.');
  expect(again().status).toBe(2);
  expect(read('daily/digest.txt')).toContain('Ask Ann');
});

test('a result that a file cannot hold whole is an error', () => {
  const { status, stderr } = shell(
    "trap '' XFSZ; ulimit -f 1; sumwright summarize story --recipe prob --format html > cut.html",
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('too large')]);
});

test('the result is written although nobody reads the notices', () => {
  shell(`sumwright summarize story --recipe prob --out ${save('o.txt', 'old')} 2>&1 | true`);
  expect(read('o.txt')).toContain(PIER);
});
