import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { keywords, summarize } from '@sumwright/summarizer';
import { BIN, sumwright } from '../command.fixture.js';

const cluster = (number: number, sentences = 2) => ({
  id: `c${number}`,
  documents: Array.from(
    { length: sentences },
    (_, day) => `The harbour at berth ${number} stayed closed on day ${day} because of the storm.`,
  ),
});
const lines = (rows: unknown[]) =>
  rows.map((row) => `${typeof row === 'string' ? row : JSON.stringify(row)}\n`).join('');

function batch(rows: unknown[], ...flags: string[]) {
  const run = sumwright(['batch', '-', '--recipe', 'prob', ...flags], { input: lines(rows) });
  const printed = run.stdout.split('\n').filter(Boolean);
  return { ...run, rows: printed.map((line) => JSON.parse(line)) };
}

test("each row is the library's result", async () => {
  const { id, documents } = cluster(1);
  const recipe = 'prob';
  expect(batch([cluster(1)], '--words', '20').rows).toEqual([
    { id, ...(await summarize(documents, { recipe, words: 20 })) },
  ]);
  expect(batch([cluster(1)], '--task', 'keywords', '--top', '3').rows).toEqual([
    { id, ...(await keywords(documents, { recipe, top: 3 })) },
  ]);
});

test('two workers give the same bytes as one, though the first cluster takes longest', () => {
  const rows = [cluster(0, 2000), ...Array.from({ length: 40 }, (_, at) => cluster(at + 1))];
  rows.push({ ...cluster(41), follows: 'c3' } as never);
  const [one, two] = [batch(rows), batch(rows, '--workers', '2')];
  expect(one.rows.map(({ id }) => id)).toEqual(rows.map(({ id }) => id));
  expect([two.status, two.stdout]).toEqual([0, one.stdout]);
});

test.each(['1', '2'])('a bad line is a failure in its place, with %s workers', (workers) => {
  const blank = { id: 'blank', documents: [' '] };
  const orphan = { ...cluster(2), follows: 'nobody' };
  const run = batch(
    [cluster(1), '{"id": "cut", ', blank, orphan, cluster(3)],
    '--workers',
    workers,
  );
  expect(run.rows.map(({ id, error }) => [id, error?.code])).toEqual([
    ['c1', undefined],
    ['cut', 'invalid-input'],
    ['blank', 'empty-input'],
    ['c2', 'invalid-input'],
    ['c3', undefined],
  ]);
  expect(run.status).toBe(2);
  expect(run.stderr).toMatch(/^sumwright: 3 of 5 clusters failed\. The first is row 2: .*\n$/);
});

test.each([
  [['--query', 'Why?', '--workers', '2'], 'cannot use a query'],
  [['--plugin', './absent.js', '--workers', '2'], 'could not be loaded'],
  [['--top', '3'], '--top goes with --task keywords'],
])('%j is one error, not a failure for each cluster', (flags, message) => {
  const run = batch([cluster(1), cluster(2)], ...flags);
  expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('a row is printed before the input ends', async () => {
  const child = spawn(process.execPath, [BIN, 'batch', '-', '--recipe', 'prob', '--workers', '2']);
  child.stdin.write(lines([cluster(1, 100)]));
  const [first] = await once(child.stdout, 'data');
  child.stdin.end();
  expect(JSON.parse(first).id).toBe('c1');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
