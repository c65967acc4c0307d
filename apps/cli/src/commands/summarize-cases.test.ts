/** Small inputs of the kinds that break other summarizers, through the built command. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { workspace } from '../scratch.fixture.js';

const { save, run, json } = workspace();
const textsOf = ({ sentences }) => sentences.map(({ text }) => text);

test('a fact that several files share comes once, and each sentence names its file', () => {
  const a = save('a.txt', 'The dam opened on Monday. Farmers cheered.');
  const b = save('b.txt', 'The dam opened on Monday. Anglers objected.');
  const cited = json(['summarize', a, b]).sentences.map(
    ({ text, document }) => `${document} ${text}`,
  );
  expect(cited.toSorted()).toEqual([
    'a.txt Farmers cheered.',
    'a.txt The dam opened on Monday.',
    'b.txt Anglers objected.',
  ]);
});

test('a budget under the best sentence is filled with whole short ones', () => {
  const input = 'Rain fell. The river rose above the old stone bridge overnight. Schools shut.';
  const summary = json(['summarize', '--words', '5'], input);
  expect(summary.text).toMatch(/^(?:(?:Rain fell|Schools shut)\.\n?){1,2}$/);
});

test('a ratio that rounds to nothing names a budget that would do', () => {
  const input = 'Bees swarmed. Keepers came. The hive was moved.';
  const { status, stdout, stderr } = run(['summarize', '--ratio', '0.05'], input);
  expect([status, stdout]).toEqual([2, '']);
  const [advice] = /--(?:words|ratio) [\d.]*\d/.exec(stderr.replace('--ratio 0.05', ''));
  expect(json(['summarize', ...advice.split(' ')], input).sentences).toHaveLength(1);
});

test.each([
  ['input shorter than the budget', 'Bridge reopened.', ['Bridge reopened.']],

  [
    'capitals',
    'STORM CLOSES THE PORT. FERRIES STAY DOCKED UNTIL FRIDAY.',
    ['STORM CLOSES THE PORT.', 'FERRIES STAY DOCKED UNTIL FRIDAY.'],
  ],
  [
    'hard-wrapped lines',
    'The council voted to\nrepair the pier. Work starts\nin May.',
    ['The council voted to repair the pier.', 'Work starts in May.'],
  ],
  [
    'a heading with Windows line ends',
    'Harbour works\r\n\r\nThe pier will close for six weeks.',
    ['The pier will close for six weeks.'],
  ],
  [
    'abbreviations',
    'Some crops (e.g. rye) failed, Gov. Vale said. Prices rose.',
    ['Some crops (e.g. rye) failed, Gov. Vale said.', 'Prices rose.'],
  ],
  [
    'a quoted question',
    '“Why now?” she asked the board. Nobody answered.',
    ['“Why now?” she asked the board.', 'Nobody answered.'],
  ],
  [
    'unusual spaces',
    'It cost 9\u00a0euros. It weighs 4\u2009kg. It\u3000sold out.',
    ['It cost 9 euros.', 'It weighs 4 kg.', 'It sold out.'],
  ],
  [
    'astral characters',
    '😀 Gates open at nine.\r\nTickets are free.',
    ['😀 Gates open at nine.', 'Tickets are free.'],
  ],
])('%s: whole sentences with exact spans', (_, text, expected) => {
  const summary = json(['summarize', save('case.txt', text)]);
  expect(textsOf(summary).toSorted()).toEqual(expected.toSorted());
  const cut = summary.sentences.map(({ spans: [span] }) =>
    text.slice(...span).replace(/\s+/g, ' '),
  );
  expect(cut).toEqual(textsOf(summary));
});

test('sentences that the length filters would all drop come back in order', () => {
  const { stdout } = run(['summarize'], 'Vote won. Mayor quit. Polls shut.');
  expect(stdout).toBe('Vote won.\nMayor quit.\nPolls shut.\n');
});

test('letters beyond Latin-1 stay in their keywords', () => {
  const { stdout } = run(['keywords'], 'Łódź welcomed Nguyễn. Nguyễn thanked Łódź.');
  expect(stdout.split('\n')).toEqual(expect.arrayContaining(['Łódź', 'Nguyễn']));
});

test('every recipe takes words that are object keys, and words that share a stem', () => {
  const documents = [
    'The constructor sets the prototype. Call toString on __proto__.',
    'Runners were running. She runs daily. Others looked on, looking tired.',
  ];
  const file = save('odd.jsonl', JSON.stringify({ id: 'odd', documents, references: documents }));
  for (const { name } of json(['list', 'recipes'])) {
    const { status, stdout, stderr } = run(['summarize', file, '--recipe', name, '--words', '12']);
    expect({ name, status, stderr, stdout }).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/\w/),
    });
  }
});

test('earlier input leaves no state behind', () => {
  const texts = ["Zorvan's boat sank.", "The boat was Zorvan's.", "Zorvan's boat sank."];
  const lines = texts.map((text) => JSON.stringify({ id: 'same', documents: [text] }));
  const [first, , third] = run(
    ['batch', '-', '--task', 'keywords', '--workers', '1'],
    lines.join('\n'),
  ).stdout.split('\n');
  expect(first).toContain('Zorvan');
  expect(third).toBe(first);
});

test('a long run without a space does not stall it', () => {
  const summary = json(['summarize'], `Totals follow. ${'12,'.repeat(5000)} Sales rose.`);
  expect(textsOf(summary)).toContain('Totals follow.');
});

test('Markdown gives prose only, with no markup', () => {
  const source =
    '---\ntitle: Notes\n---\n| a | b |\n|---|---|\n| It rose. | 2 |\n\n```\nIt ran.\n```\n\nRead [a link](https://example.org) today.';
  expect(run(['summarize', save('notes.md', source)]).stdout).toBe('Read a link today.\n');
});

describe('one article', () => {
  const fixtures = fileURLToPath(
    new URL('../../../../packages/formats/fixtures/', import.meta.url),
  );
  const summaryOf = (path: string) => run(['summarize', path, '--words', '70']).stdout;

  test('gives one summary as text, Markdown, HTML, PDF and DOCX', () => {
    // In plain text, only its capitals tell a heading with a verb from a note.
    const text = readFileSync(fixtures + 'article.txt', 'utf8');
    const plain = summaryOf(
      save('article.txt', text.replace('will take months', 'Will Take Months')),
    );
    expect(plain).toMatch(/harbour/);
    const others = ['article.md', 'article.html', 'article.pdf', 'two-columns.pdf', 'article.docx'];
    expect(others.map((name) => summaryOf(fixtures + name))).toEqual(others.map(() => plain));
  });
});
