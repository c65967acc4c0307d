import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { BIN } from '../command.fixture.js';
import { workspace } from '../scratch.fixture.js';

const { cwd, save, run } = workspace();
const PIER = 'The council voted on Monday to close the old stone pier for six weeks of repairs.';
const FERRY = 'Ferries to the islands will leave from a temporary stage beside the fish market.';
const PRIVATE = 'The harbour master will resign from his post at the end of the summer.';
save('open/story/a.txt', PIER);
save('open/guide.md', '# Timeout\n\n**Default:** `30s`');
save('open-not/private.txt', PRIVATE);
symlinkSync('../../open-not/private.txt', join(cwd, 'open/story/link.txt'));
symlinkSync('../../open-not', join(cwd, 'open/story/door'));

const client = new Client({ name: 'test', version: '1.0.0' });
const args = [BIN, 'mcp', 'open'];
beforeAll(() => client.connect(new StdioClientTransport({ command: process.execPath, args, cwd })));
afterAll(() => client.close());

async function call(name: string, input: Record<string, unknown>) {
  const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
  return { text: content[0].text, result: structuredContent, isError };
}

test('the tools are listed with their options', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(['summarize', 'compress', 'keywords']);
  expect(tools[1].inputSchema).toMatchObject({
    required: ['query'],
    properties: { tokens: { type: 'integer', description: expect.any(String) } },
  });
});

test('summarize cites a folder, and reads no link that leads out of it', async () => {
  const { text, result } = await call('summarize', { files: ['story'] });
  expect(result).toMatchObject({ text: PIER, notices: [{ code: 'file-skipped' }] });
  expect(text).toMatch(/repairs\. \(.*a\.txt, line 1\)\n+Notice: Skipped.*door.*link\.txt/);
});

test('summarize tells only what is new', async () => {
  const documents = [`${PIER} ${FERRY}`];
  for (const seen of [{ seen: [PIER] }, { seenFiles: ['story/a.txt'] }]) {
    expect((await call('summarize', { documents, ...seen })).result.text).toBe(FERRY);
  }
});

test('compress keeps Markdown as it is, behind its source', async () => {
  const input = { files: ['guide.md'], query: 'What is the timeout?', words: 50 };
  expect((await call('compress', input)).text).toMatch(
    /^\[source: .*guide\.md\]\n# Timeout\n\n\*\*Default:\*\* `30s`/,
  );
});

test('keywords takes texts', async () => {
  const { result } = await call('keywords', { documents: [PIER, FERRY], top: 2 });
  expect(result.keywords).toHaveLength(2);
});

test.each([
  join(cwd, 'open-not/private.txt'),
  '../open-not/private.txt',
  '../open-not/absent.txt',
  '../open-not/*.txt',
  'story/link.txt',
  'story/door/private.txt',
  '-',
])('the path %s is refused', async (path) => {
  for (const input of [{ files: [path] }, { documents: [PIER], seenFiles: [path] }]) {
    expect(await call('summarize', input)).toMatchObject({
      isError: true,
      text: expect.stringContaining('outside the allowed folders'),
    });
  }
});

test('a call cannot choose a recipe, which could be a path', async () => {
  expect((await call('summarize', { documents: [PIER], recipe: 'prob' })).isError).toBe(true);
});

test('a folder that does not exist stops the start', () => {
  expect(run(['mcp', 'absent'])).toMatchObject({ status: 2, stdout: '' });
});
