/** Small inputs on which other ROUGE tools differ from the script, through the built command. */
import { workspace } from '../scratch.fixture.js';

const { save, run, json } = workspace();
const GREEK = 'το πλοίο έφυγε';

function rouge(flags: string, ...texts: string[]) {
  const list = save('list', texts.map((text, at) => save(`${at}.txt`, text)).join(' '));
  return run(['rouge', ...flags.split(' '), '-z', 'SPL', list]);
}

test.each([
  ['-n 1 -m', ['children flew', 'child flew'], 'ROUGE-1 Average_R: 1.00000'],
  ['-n 1 -m', ['geese flew', 'goose flew'], 'ROUGE-1 Average_R: 0.50000'],
  ['-n 1', ['dogs bark\ncats purr', 'cats purr\ndogs bark'], 'ROUGE-L Average_R: 1.00000'],
  ['-n 1', ['red fox', 'red fox', 'big grey old wolf'], 'ROUGE-1 Average_R: 0.33333'],
  ['-n 1 -f B', ['red fox', 'red fox', 'big grey old wolf'], 'ROUGE-1 Average_R: 1.00000'],
])('rouge %s on the summary and references %j', (flags, texts, line) => {
  expect(rouge(flags, ...texts).stdout).toContain(line);
});

test("Greek scores 1 in evaluate, and the script's 0 in rouge, which says why", () => {
  const { stdout, stderr } = rouge('-n 1', GREEK, GREEK);
  expect(stdout).toContain('ROUGE-1 Average_R: 0.00000');
  expect(stderr).toMatch(/evaluate/);

  const clusters = save(
    'c.jsonl',
    JSON.stringify({ id: 'c', documents: [GREEK], references: [GREEK] }),
  );
  const summaries = save('s.jsonl', JSON.stringify({ system: 's', cluster: 'c', text: GREEK }));
  const [system] = json(['evaluate', clusters, '--summaries', summaries]).systems;
  expect(system.scores['ROUGE-1 recall'].mean).toBe(1);
});
