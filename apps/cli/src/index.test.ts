import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN } from './command.fixture.js';
import { workspace } from './scratch.fixture.js';

const { cwd, save, run, json } = workspace();
const PIER = 'The council voted on Monday to close the old stone pier for six weeks of repairs.';
const FERRY =
  'Ferries to the outer islands will leave from a temporary stage beside the fish market.';
const ROW = JSON.stringify({ id: 'c', documents: [{ text: PIER, body: FERRY }] });
save('story/a.txt', PIER);
save('story/photo.jpg', 'x');

test('the README shows what its first command prints', () => {
  const root = join(BIN, '../../../..');
  const { stdout } = run(['summarize', join(root, 'examples/ferry-strike')]);
  expect(readFileSync(join(root, 'README.md'), 'utf8')).toContain(
    `\`\`\`text\n${stdout.trim()}\n\`\`\``,
  );
});

describe('bad usage is one line and exit 2', () => {
  test.each([
    [['sumarize'], /Unknown command.*Did you mean summarize\?/],
    [['summarize', '--word', '5'], /Unknown option.*Did you mean --words\?/],
    [['summarize', '--words', '0'], /--words.*whole number/],
    [['summarize', '--words', '5', '--chars', '9'], /cannot be used with/],
    [['summarize', 'story', '--recipe', 'lexrnk'], /Did you mean "lexrank"/],
    [['summarize', 'story', '--format', 'htm'], /Did you mean "html"/],
    [['summarize', 'story/b.txt'], /story\/b.txt: there is no such file/],
    [['summarize'], /stdin is empty/],
    [['summarize', 'story/a.txt', '--max-text', '20'], /over the limit.*--max-text/],
    [['summarize', 'story', '--out', 'nowhere/s.txt'], /Cannot write nowhere\/s.txt/],
    [['summarize', 'story/a.txt', '--out', './story/a.txt'], /would replace an input/],
    [
      ['summarize', 'story', '--recipe', save('r.json', '{"extends": "prob"}'), '--out', 'r.json'],
      /would replace an input/,
    ],
    [['summarize', 'story', '--out', 'summary.PDF'], /no format for .pdf files/],
    [['summarize', 'story', '--max-file', '0.01KB'], /over the limit of 0.01 KB/],
    [['batch', save('rows.jsonl', ROW), '--field', 'body'], /--field does not apply/],
    [['summarize', 'rows.jsonl', '--field', 'body'], /--field does not apply/],
    [['worker', '--queue', 'redis://127.0.0.1:1/jobs'], /number of a database/],
    [['summarize', 'story', '--with-documents'], /no effect.*--format json/],
    [['list', 'weigher'], /Did you mean "weighter"/],
  ])('%j', (args, message) => {
    const { status, stdout, stderr } = run(args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^sumwright: .*\n$/);
    expect(stderr).toMatch(message);
  });
});

test('a folder is summarized, and what is skipped goes to stderr', () => {
  expect(run(['summarize', 'story'])).toEqual({
    status: 0,
    stdout: `${PIER}\n`,
    stderr: expect.stringMatching(/^sumwright: Skipped story\/photo.jpg.*\n$/),
  });
});

test("a reader's notice goes to stderr and into the result", () => {
  save('mixed/a.txt', PIER);
  save('mixed/empty.txt', '');
  const { stdout, stderr } = run(['summarize', 'mixed', '--recipe', 'prob', '--format', 'json']);
  const [notice] = JSON.parse(stdout).notices;
  expect(notice).toEqual({ code: 'file-skipped', message: expect.stringContaining('empty.txt') });
  expect(stderr).toBe(`sumwright: ${notice.message}\n`);
});

test('--out takes its format from its name, and a failure leaves the old file', () => {
  run(['summarize', 'story', '--out', save('out/s.md', 'old')]);
  const written = `- ${PIER} (story/a.txt, line 1)\n`;
  expect(run(['summarize', 'story', '--words', '1', '--out', 'out/s.md']).status).toBe(2);
  expect(readFileSync(join(cwd, 'out/s.md'), 'utf8')).toBe(written);
  expect(readdirSync(join(cwd, 'out'))).toEqual(['s.md']);
});

test('a closed pipe is quiet', async () => {
  const child = spawn(process.execPath, [BIN, 'list']);
  child.stdout.destroy();
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  expect([(await once(child, 'close'))[0], stderr]).toEqual([0, '']);
});

test('--with-documents gives the converted text that the spans index', () => {
  const { sentences, documents } = json([
    'summarize',
    save('b.md', `# Pier\n\n*${PIER}*`),
    '--with-documents',
  ]);
  expect(documents[0].text.slice(...sentences[0].spans[0])).toBe(PIER);
});

test('--seen takes a folder, a text and our own JSON', () => {
  const update = ['summarize', save('today.txt', `${PIER} ${FERRY}`)];
  run(['summarize', 'story', '--out', 'told.json']);
  expect(json([...update, '--seen', 'story']).text).toBe(FERRY);
  const nothing = run([...update, '--seen', 'told.json', '--seen', save('told.txt', FERRY)]);
  expect(nothing).toMatchObject({ status: 0, stdout: '', stderr: expect.stringMatching(/\w/) });
});

test("a cluster file's own id, document ids and query are used", () => {
  const cluster = { id: 'c1', query: 'Why?', documents: [{ id: 'd1', text: PIER }] };
  expect(json(['summarize', '--recipe', 'prob'], JSON.stringify(cluster))).toMatchObject({
    id: 'c1',
    sentences: [{ document: 'd1' }],
    notices: [{ code: 'query-ignored' }],
  });
});

test("a plugin's reader and renderer work and are listed; its fault is exit 1", () => {
  const plugin = save(
    'plugin.mjs',
    `export default [
      { kind: 'reader', name: 'hex', description: 'Hex.', extensions: ['.hex'],
        read: ({ name, bytes }) => [{ id: name, text: String(Buffer.from(String(bytes), 'hex')) }] },
      { kind: 'renderer', name: 'loud', description: 'Loud.', options: { mark: '!' },
        render: ({ result, options }) => result.text.toUpperCase() + options.mark },
      { kind: 'renderer', name: 'broken', description: 'Broken.', render() { throw new Error('no ink'); } },
    ];`,
  );
  save('coded/a.hex', Buffer.from('Bridge reopened.').toString('hex'));
  const render = (format) => run(['summarize', 'coded', '--plugin', plugin, '--format', format]);
  expect(render('loud').stdout).toBe('BRIDGE REOPENED.!');
  expect(render('broken')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/"broken".*no ink\n$/),
  });
  expect(json(['list', 'renderers', '--plugin', plugin])).toContainEqual(
    expect.objectContaining({ name: 'loud', options: { mark: { type: 'string', default: '!' } } }),
  );
});

test('a plugin that waits for ever ends the command with a message', () => {
  const plugin = save(
    'stall.mjs',
    `export default { kind: 'renderer', name: 'stall', description: 'Waits.',
      load: () => new Promise(() => {}), render: () => '' };`,
  );
  expect(run(['summarize', '-', '--plugin', plugin, '--format', 'stall'], PIER)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('never settles'),
  });
});

describe('train', () => {
  const documents = [`${PIER} ${FERRY}`];
  const lineOf = (reference: string) =>
    JSON.stringify({ id: 'c', documents, references: [reference, reference] });
  const train = (input: string, out: string) =>
    run(['train', '-', '--recipe', 'regbasic', '--out', out], input);

  test.each([PIER, FERRY])('writes a model with which summarize picks %j', (reference) => {
    expect(train(`${lineOf(reference)}\n`.repeat(10), 'm.model').status).toBe(0);
    const summary = json(['summarize', '--model', 'm.model', '--sentences', '1'], documents[0]);
    expect(summary).toMatchObject({ recipe: 'regbasic', text: reference });
  });

  test('a model is refused with a recipe that would not use it', () => {
    train(`${lineOf(PIER)}\n`.repeat(10), 'unused.model');
    const result = run(['summarize', 'story', '--recipe', 'prob', '--model', 'unused.model']);
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/"prob".*model/) });
  });

  test('reports a stage that learns from labels, without a table', () => {
    const plugin = save(
      'favourite.mjs',
      `export default { kind: 'weighter', name: 'favourite', description: 'A word.', unit: 'word',
        trainable: { stage: 'word', from: 'labels' },
        examples: ({ labels }) => labels,
        fit: ({ examples }) => examples[0],
        weigh: ({ analysis, fitted }) =>
          Float64Array.from(analysis.words.text, (word) => Number(word === fitted.parameters)) };`,
    );
    const flags = ['--plugin', plugin, '--recipe', 'prob', '--set', 'weighter=favourite'];
    const row = JSON.stringify({ id: 'c', documents, labels: { word: 'fish' } });
    expect(run(['train', '-', ...flags, '--out', 'f.model'], row)).toEqual({
      status: 0,
      stdout: '',
      stderr: 'sumwright: Wrote f.model: stage "word" fitted on 1 cluster.\n',
    });
    const { stdout } = run(['keywords', ...flags, '--model', 'f.model', '--top', '1'], FERRY);
    expect(stdout).toBe('fish\n');
  });

  test('reports which feature groups are significant', () => {
    const { stdout } = train(`${lineOf(PIER)}\n`.repeat(10), 'm.model');
    expect(stdout).toMatch(/^locations +6 +6 /m);
  });

  test('stops at a bad line, and writes no file', () => {
    const result = train(`${lineOf(PIER)}\n{`, 'bad.model');
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/line 2/) });
    expect(readdirSync(cwd).join()).not.toContain('bad.model');
  });
});
