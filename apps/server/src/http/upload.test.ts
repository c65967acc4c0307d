import { FLOOD, formOf, serverForTests, TRIAL } from '../server.fixture.js';

const { send } = serverForTests({ setup: TRIAL, timeLimit: 15 });
const upload = (content: string | Buffer, name: string, ...fields: [string, string][]) =>
  send('/v1/documents', formOf(['documents', content, name], ...fields));

test.each([
  ['overflow', 413, 'limit-exceeded'],
  ['crash', 500, 'worker-died'],
])('a reader that ends its process (%s) costs only its own request', async (order, ...failure) => {
  const { status, body } = await upload(order, 'a.order');
  expect([status, body.error.code]).toEqual(failure);
  expect((await upload(FLOOD[0], 'a.txt')).status).toBe(200);
});

test("a reader's notices come with their file, and with a summary", async () => {
  const form = formOf(['documents', FLOOD[0], 'a.order'], ['documents', FLOOD[1], 'b.txt']);
  const notices = [{ code: 'text-left-out', message: 'a.order: A chart was left out.' }];
  expect((await send('/v1/documents', form)).body).toMatchObject({
    notices,
    files: [
      { name: 'a.order', documents: ['a.order'], notices },
      { name: 'b.txt', documents: ['b.txt'], notices: [] },
    ],
  });
  expect((await send('/v1/summaries', form)).body.notices).toEqual(notices);
});

test.each([
  [Buffer.from('The café has reopened.', 'latin1'), 'a.txt', 'encoding', 'windows-1252'],
  ['a,b\nThe café has reopened.,The pier has closed.', 'a.csv', 'field', 'a'],
  ['The café has reopened.', 'a.tex', 'reader', 'text'],
])('an error names the form field that mends it (%#)', async (content, name, field, value) => {
  const { message } = (await upload(content, name)).body.error;
  expect(message).toMatch(new RegExp(`form field "?${field}`));
  expect(message).not.toMatch(/--|library/);
  const { body } = await upload(content, name, [field, value]);
  expect(body.documents[0].text).toBe('The café has reopened.');
});

test('metadata too deep to copy is refused', async () => {
  const metadata = JSON.parse('['.repeat(500) + ']'.repeat(500));
  const clusters = [{ id: 'a', documents: [{ text: FLOOD[0], metadata }] }];
  const { status, body } = await send('/v1/jobs', { clusters });
  expect([status, body.error.message]).toEqual([413, expect.stringContaining('nested')]);
});

describe('under a short time limit', () => {
  const hasty = serverForTests({ setup: TRIAL, timeLimit: 1 });

  test('an endless reader is stopped', async () => {
    const { status } = await hasty.send('/v1/documents', formOf(['documents', 'spin', 'a.order']));
    expect(status).toBe(504);
  });
});
