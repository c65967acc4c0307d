import { compress } from '@sumwright/summarizer';
import { FLOOD, formOf, serverForTests, until } from '../server.fixture.js';
import * as replies from './replies.js';

const { send } = serverForTests({ setup: { recipe: 'bm25' } });
const chunks = FLOOD.map((text, page) => ({ id: 'report', text, metadata: { page } }));
const options = { query: 'Who will pay?', words: 20 };

test("a compression is the library's, in the shape that the description gives", async () => {
  const { body } = await send('/v1/compressions', { documents: chunks, ...options });
  expect(body).toEqual(await compress(chunks, { recipe: 'bm25', ...options }));
  expect(body.passages[0]).toMatchObject({ document: 'report', metadata: { page: 1 } });
  expect(replies.compression.parse(body)).toEqual(body);
});

test('no chunks give an empty result, and no query an error', async () => {
  const { body } = await send('/v1/compressions', { documents: [], ...options });
  expect(body).toMatchObject({ text: '', passages: [] });
  expect((await send('/v1/compressions', { documents: chunks })).status).toBe(400);
});

test('an uploaded Markdown file stays as it is', async () => {
  const text = '# Timeout\n\n**Default:** `30s`';
  const fields = Object.entries({ query: 'What is the timeout?', words: '50', format: 'text' });
  const { body } = await send('/v1/compressions', formOf(['documents', text, 'a.md'], ...fields));
  expect(body).toBe(text);
});

test('a job compresses each cluster for its own query', async () => {
  const clusters = [
    { id: 'a', query: options.query, documents: chunks },
    { id: 'b', documents: chunks },
  ];
  const { headers } = await send('/v1/jobs', { task: 'compress', clusters, words: 20 });
  await until(async () => (await send(headers.location)).body.status === 'completed');
  expect((await send(headers.location)).body.results).toEqual([
    { id: 'a', ...(await compress(chunks, { recipe: 'bm25', ...options })) },
    { id: 'b', error: { code: 'invalid-option', message: expect.stringContaining('"query"') } },
  ]);
});

test('a summary by day has groups, in the shape that the description gives', async () => {
  const documents = FLOOD.map((text, at) => ({ text, date: `2026-03-0${at + 1}` }));
  const { body } = await send('/v1/summaries', { documents, by: 'day', recipe: 'default' });
  expect(body.groups.map(({ label }) => label)).toEqual(['2026-03-01', '2026-03-02']);
  expect(replies.summary.parse(body)).toEqual(body);
});
