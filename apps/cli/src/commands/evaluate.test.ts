import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sumwright } from '../command.fixture.js';

const cwd = mkdtempSync(join(tmpdir(), 'sumwright-test-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const lead = 'A storm closed the harbour on Monday and sank two ferries.';
const FILES = {
  'duc/d30001t/AP1': `<DOC><TEXT>${lead} Bakers gave warm bread to the crews in the night.</TEXT></DOC>`,
  'duc/models/D30001.M.100.T.A': lead,
  'summaries.jsonl': '\ufeff{"id": "d30001t", "recipe": "mine", "text": "A storm."}\r\n\r\n',
  'mine.json': '{"extends": "prob"}',
  list: 'duc/models/D30001.M.100.T.A duc/models/D30001.M.100.T.A',
};
for (const [name, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), text);
}
const run = (line: string) => sumwright(line.split(' '), { cwd });

beforeAll(() => {
  expect(run('import duc duc --out duc.jsonl').status).toBe(0);
  expect(run('train duc.jsonl --recipe regbasic --out my.model').status).toBe(0);
});

test('evaluate scores recipes beside outside summaries', () => {
  const { stdout } = run(
    'evaluate duc.jsonl --recipe first-sentences --summaries summaries.jsonl --measures 1,s* --format json',
  );
  const { systems, headlines } = JSON.parse(stdout);
  expect(headlines).toEqual(['ROUGE-1 recall', 'ROUGE-S* recall']);
  expect(systems.map(({ name, scores }) => [name, scores['ROUGE-1 recall'].mean])).toEqual([
    ['first-sentences', 1],
    ['mine', 0.18182],
  ]);
});

test('ablate records its command', () => {
  const line = 'ablate duc.jsonl --recipe prob --swap selector=kl';
  expect(run(line).stdout).toContain(`Command: sumwright ${line}\n`);
});

test("rouge takes the script's flags", () => {
  expect(run('rouge -x -2 -1 -e none -z SPL list').stdout).toContain(
    'X ROUGE-S* Average_R: 1.00000',
  );
});

test.each([
  ['rouge -q list', /Unknown flag -q/],
  ['import tac summaries.jsonl', /summaries\.jsonl/],
  ['evaluate duc.jsonl --recipe mine.json --out mine.json', /would replace an input/],
  ['ablate duc.jsonl --model my.model --out my.model', /would replace an input/],
  ['evaluate duc.jsonl --summaries list', /list, line 1/],
  ['evaluate duc.jsonl --recipe prob --measures Z', /Unknown measure "ROUGE-Z"/],
])('%s is exit 2', (line, cause) => {
  expect(run(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});
