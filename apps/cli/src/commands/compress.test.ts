import { workspace } from '../scratch.fixture.js';

const { save, run, json } = workspace();
const BM25 = ['--recipe', 'bm25'];
const PAY = 'The council will pay for the repairs.';
const documents = [
  { id: 'post', text: 'Ferries leave from the fish market until May.', metadata: { page: 1 } },
  { id: 'post', text: PAY, metadata: { page: 2 } },
];
const row = { id: 'q', query: 'Who will pay?', documents, answers: ['the council'] };
const rows = save('rows.jsonl', JSON.stringify(row));
const passages = [{ document: 'post', text: PAY, metadata: { page: 2 } }];

test('Markdown is kept as it is written', () => {
  const kept = '## Timeout\n\nThe *timeout* is `30s`.';
  save(
    'guide.md',
    `## Colours\n\nThe theme follows the system's own light or dark setting.\n\n${kept}\n`,
  );
  const flags = [...BM25, '--query', 'What is the timeout?', '--words', '8'];
  expect(run(['compress', 'guide.md', ...flags])).toMatchObject({ status: 0, stdout: `${kept}\n` });
});

test('a cluster file brings its query, and its ids may repeat', () => {
  expect(json(['compress', rows, ...BM25, '--words', '8'])).toMatchObject({ id: 'q', passages });
});

test('batch hands back metadata from its threads', () => {
  const flags = [...BM25, '--task', 'compress', '--words', '8', '--workers', '2'];
  expect(json(['batch', rows, ...flags])).toMatchObject({ id: 'q', passages });
});

test('evaluate scores the answers kept', () => {
  const { stdout } = run(['evaluate', rows, ...BM25, '--task', 'compress', '--words', '8']);
  expect(stdout).toMatch(/answers kept.*bm25 +(?:1\.0|100)/s);
});

test.each([
  [['compress', save('a.txt', PAY)], /--query/],
  [['compress', 'a.txt', '--query', 'Who?', '--format', 'html'], /Unknown format/],
  [['batch', rows, '--task', 'compress', '--by', 'day'], /--by goes with --task summary/],
  [['summarize', 'a.txt', '--by', 'week'], /story, day, document/],
])('%j is refused', (args, message) => {
  expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
