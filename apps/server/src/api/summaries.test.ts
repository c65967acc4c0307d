import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { evaluate } from '@sumwright/experiments';
import { createSummarizer, keywords, summarize } from '@sumwright/summarizer';
import { FLOOD, formOf, serverForTests } from '../server.fixture.js';
import * as replies from './replies.js';

const { send, logs } = serverForTests((folder) => {
  const offered = join(folder, 'house.json');
  writeFileSync(offered, JSON.stringify({ extends: 'llr', description: 'Our own.' }));
  return { setup: { offer: [offered] } };
});

test("a summary is the library's, in the shape that the description gives", async () => {
  const options = { words: 30, explain: true, withDocuments: true };
  const { status, body } = await send('/v1/summaries', { documents: FLOOD, ...options });
  expect([status, body]).toEqual([200, await summarize(FLOOD, options)]);
  expect(replies.summary.parse(body)).toEqual(body);
});

test("keywords are the library's", async () => {
  const options = { recipe: 'prob', top: 4 };
  const { body } = await send('/v1/keywords', { documents: FLOOD, ...options });
  expect(body).toEqual(await keywords(FLOOD, options));
});

test("an evaluation is the library's", async () => {
  const references = [{ text: 'A flood closed roads in Ashby and weakened the bridge.' }];
  const clusters = [{ id: 'flood', documents: FLOOD, references }];
  const { body } = await send('/v1/evaluations', { clusters, recipes: ['prob'], words: 20 });
  const summarizers = [await createSummarizer({ recipe: 'prob' })];
  const expected = await evaluate(clusters, { summarizers, request: { words: 20 } });
  expect(body).toEqual(JSON.parse(JSON.stringify(expected)));
  expect(replies.evaluation.safeParse(body).error).toBeUndefined();
});

test('uploaded files are read by their kind, and cited by their name', async () => {
  const utf16 = Buffer.from(`\ufeff${FLOOD[1]}`, 'utf16le');
  const form = formOf(
    ['documents', `# Flood\n\n**${FLOOD[0]}**`, 'Überflutung.MD'],
    ['documents', utf16, 'notes.txt'],
    ['documents', 'Ferries to the islands will sail again on Friday morning.', 'notes.txt'],
    ['words', '90'],
    ['recipe', 'first-sentences'],
  );
  const { body } = await send('/v1/summaries', form);
  expect(new Set(body.sentences.map(({ document }) => document))).toEqual(
    new Set(['Überflutung.MD', 'notes.txt', 'notes (2).txt']),
  );
  expect(body.text).toContain('The river flooded Ashby on Monday');
  expect(body.text).not.toMatch(/[#*]/);
});

test('files of one name are told apart, also from a file that has a number', async () => {
  const names = ['a (2).txt', 'a.txt', 'a.txt', 'a (3).txt', 'a.txt'];
  const form = formOf(
    ...names.map((name) => ['files', FLOOD[0], name] as [string, string, string]),
  );
  const { body } = await send('/v1/documents', form);
  expect(body.documents.map(({ id }) => id)).toEqual([
    'a (2).txt',
    'a.txt',
    'a (3).txt',
    'a (3) (2).txt',
    'a (4).txt',
  ]);
});

test.each(['seen', 'seen[]', 'seen[0]'])('a file under %s is not summarized', async (field) => {
  const form = formOf(['documents[]', FLOOD[1], 'new.txt'], [field, FLOOD[0], 'old.txt']);
  const { body } = await send('/v1/summaries', form);
  expect(body.sentences.map(({ document }) => document)).toEqual(['new.txt', 'new.txt']);
});

test('an option in the URL is refused, where it would be ignored', async () => {
  const { status, body } = await send('/v1/summaries?words=10', { documents: FLOOD });
  expect([status, body.error.message]).toEqual([400, expect.stringContaining('Move "words"')]);
});

test("a form's text is never garbled", async () => {
  const text = 'The café has reopened.';
  const { body } = await send('/v1/summaries', formOf(['documents', text], ['encoding', 'latin1']));
  expect(body.text).toBe(text);
  const part = `--b\r\nContent-Disposition: form-data; name="documents"\r\n\r\n${text}\r\n--b--\r\n`;
  const headers = { 'content-type': 'multipart/form-data; boundary=b' };
  const refused = await send('/v1/summaries', Buffer.from(part, 'latin1'), { headers });
  expect(refused.body.error.message).toContain('not in UTF-8');
});

test('a body of countless values gets 413', async () => {
  const documents = new Array(2_000_001).fill('');
  expect((await send('/v1/summaries', { documents })).status).toBe(413);
});

test('a summary can come as Markdown with citations', async () => {
  const documents = [{ id: 'post', date: '2026-03-09', text: 'The bridge has reopened.' }];
  const { headers, body } = await send('/v1/summaries', { documents, format: 'markdown' });
  expect(headers['content-type']).toBe('text/markdown; charset=utf-8');
  expect(body).toBe('- The bridge has reopened. (post, 2026-03-09)\n');
});

test('a recipe that was offered at start-up is listed and can be named', async () => {
  const { body } = await send('/v1/recipes');
  expect(body.recipes).toContainEqual(
    expect.objectContaining({ name: 'house', description: 'Our own.', default: false }),
  );
  const { body: summary } = await send('/v1/summaries', { documents: FLOOD, recipe: 'house' });
  expect(summary).toEqual({ ...(await summarize(FLOOD, { recipe: 'llr' })), recipe: 'house' });
});

test('a body with a byte-order mark is read', async () => {
  const body = Buffer.from(`\ufeff${JSON.stringify({ documents: FLOOD })}\r\n`);
  expect((await send('/v1/summaries', body)).status).toBe(200);
});

test.each([
  ['no documents', {}, /documents: expected a list of documents/],
  ['blank documents', { documents: [' '] }, /The input is empty/],
  ['a misspelt option', { documents: FLOOD, word: 9 }, /Did you mean "words"/],
  ['a misspelt recipe', { documents: FLOOD, recipe: 'porb' }, /Did you mean "prob"/],
  ['two budgets', { documents: FLOOD, words: 9, chars: 90 }, /one budget/],
  ['a number as text', { documents: FLOOD, words: '9' }, /words: expected number/],
  ['a query for a baseline', { documents: FLOOD, recipe: 'random', query: 'Who?' }, /cannot use/],
  ['cut-off JSON', Buffer.from('{"documents": ['), /not valid JSON/],
  ['Latin-1', Buffer.from('{"documents": ["café"]}', 'latin1'), /not in UTF-8/],
  ['no body', Buffer.alloc(0), /expected object/],
  ['a corrupt file', formOf(['documents', 'not a PDF', 'scan.pdf']), /scan\.pdf/],
  ['a file as the query', formOf(['query', 'Who?', 'q.txt']), /"query" takes a value, not a file/],
  ['a bad field', formOf(['documents', FLOOD[0]], ['words', 'many']), /words: expected number/],
])('%s gets 400 and the cause', async (_, body, message) => {
  const reply = await send('/v1/summaries', body);
  expect(reply.status).toBe(400);
  expect(reply.body).toEqual({
    error: { code: expect.any(String), message: expect.stringMatching(message) },
  });
});

test('other mistakes get their status in the failure shape', async () => {
  const as = (type: string) =>
    send('/v1/summaries', Buffer.from('x'), { headers: { 'content-type': type } });
  const all = [
    await send('/healthz', undefined, { headers: { cookie: 'x'.repeat(20_000) } }),
    await send('/healthz', undefined, { method: 'BREW' }),
    await send('/v1/nothing'),
    await as('text/plain'),
    await as('multipart/form-data'),
    await as('multipart/form-data; boundary=b'),
    await send('/v1/jobs/%E0'),
  ];
  expect(all.map(({ status, body }) => [status, body.error.code])).toEqual([
    [431, 'headers-too-large'],
    [400, 'invalid-input'],
    [404, 'not-found'],
    [415, 'unsupported-media-type'],
    [400, 'invalid-input'],
    [400, 'invalid-input'],
    [400, 'invalid-input'],
  ]);
});

test('/openapi.json describes each route from its schema', async () => {
  const { paths } = (await send('/openapi.json')).body;
  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining(['/v1/summaries', '/v1/evaluations', '/v1/jobs/{id}', '/healthz']),
  );
  const { content } = paths['/v1/summaries'].post.requestBody;
  expect(content['application/json'].schema).toMatchObject({
    required: ['documents'],
    additionalProperties: false,
    properties: { words: { type: 'integer', exclusiveMinimum: 0 } },
  });
  expect(content['multipart/form-data'].schema.properties.documents.items.format).toBe('binary');
  const names = paths['/v1/jobs/{id}'].get.parameters.map(({ name }) => name);
  expect(names).toEqual(['id', 'offset', 'limit']);
});

test('requests are counted and logged, without what they held', async () => {
  await send('/v1/keywords?Zebedee', { documents: ['Zebedee resigned.'], Zebedee: 1 });
  await send('/v1/jobs/Zebedee');
  const { body: metrics } = await send('/metrics');
  expect(metrics).toContain(
    'sumwright_requests_total{method="POST",route="/v1/keywords",status="400"} 1',
  );
  expect(logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ route: '/v1/keywords', status: 400, code: 'invalid-input' }),
  );
  expect(logs.join() + metrics).not.toMatch(/Zebedee|Ashby/);
});
