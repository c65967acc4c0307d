import { proseOf, read, readAll, readWithNotices } from '../read.fixture.js';

const DATE = 'Mon, 12 Jan 2026 00:30:00 +0100';
const message = (from: string, body: string, ...headers: string[]) =>
  [`From: ${from}`, 'Subject: Tank', `Date: ${DATE}`, ...headers, '', body, ''].join('\r\n');

test('a message is decoded as it declares, and is spoken by its sender', async () => {
  const eml = message(
    '=?utf-8?q?Zo=C3=AB?= <zoe@example.org>',
    'The caf=E9 is =\r\nshut.',
    'Content-Type: text/plain; charset=iso-8859-1',
    'Content-Transfer-Encoding: quoted-printable',
  );
  expect(await read('a.eml', eml)).toEqual({
    id: 'a.eml',
    text: expect.stringMatching(/^The café is shut.\s*$/),
    title: 'Tank',
    date: DATE,
    author: 'Zoë',
    speaker: 'Zoë',
  });
});

test.each(['a.mbox', 'stdin'])('a mailbox named %s gives each message', async (name) => {
  const mbox = [
    message(
      'ann@example.org',
      'It leaks.\r\n\r\nFrom Monday at 10:30 it is shut.\r\n>From then, use cans.',
    ),
    message('Bo <bo@example.org>', 'Mended.'),
  ].map((text) => `From x@example.org Mon Jan 12 10:00:00 2026\r\n${text}\r\n`);
  const documents = await readAll(name, mbox.join(''));
  expect(documents.map(({ id, speaker, text }) => [id, speaker, text.trim()])).toEqual([
    [
      `${name}#1`,
      'ann@example.org',
      'It leaks.\n\nFrom Monday at 10:30 it is shut.\nFrom then, use cans.',
    ],
    [`${name}#2`, 'Bo', 'Mended.'],
  ]);
});

test('a message in HTML comes without what it quotes', async () => {
  const html = '<div>It is <b>mended</b>.</div><blockquote type="cite">It leaks.</blockquote>';
  const eml = message('bo@example.org', html, 'Content-Type: text/html');
  expect(proseOf(await read('a.eml', eml))).toEqual(['It is mended.']);
});

test('attachments, and a reply that is mostly quotation, get notices', async () => {
  const parts = [
    `\r\nAgreed.\r\n${'> The tank has leaked since the spring.\r\n'.repeat(9)}`,
    'Content-Type: application/pdf; name="quote.pdf"\r\n\r\n%PDF',
  ];
  const body = `${parts.map((part) => `--b\r\n${part}\r\n`).join('')}--b--`;
  const eml = message('bo@example.org', body, 'Content-Type: multipart/mixed; boundary=b');
  expect((await readWithNotices('a.eml', eml)).notices).toEqual([
    expect.stringMatching(/^a.eml: attachments are not read \(quote.pdf\)/),
    expect.stringMatching(/^a.eml: 9\d% .* quotations of earlier messages/),
  ]);
});

test('text without headers is refused', () =>
  expect(read('a.eml', 'Only words.')).rejects.toThrow(/a.eml has no mail headers/));
