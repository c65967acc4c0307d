import { proseOf, readWithNotices } from '../read.fixture.js';

async function readLatin1(page: string) {
  const { document, notices } = await readWithNotices('a.html', Buffer.from(page, 'latin1'));
  return [proseOf(document), notices];
}

test('a declaration counts however late in the head it stands', async () => {
  const head = `<head><style>${'p{color:red}'.repeat(9000)}</style><meta charset="windows-1252"></head>`;
  expect(await readLatin1(`${head}<p>The caf\xe9 is \x93shut\x94.`)).toEqual([
    ['The café is “shut”.'],
    [],
  ]);
});

test('a bad byte outside the prose is no matter', async () => {
  expect(await readLatin1('<p>The inn is shut.</p><!-- \xe9 -->')).toEqual([
    ['The inn is shut.'],
    [],
  ]);
});

test('a bad byte in the prose gets a notice', async () => {
  expect(await readLatin1('<p>The caf\xe9 is shut.</p>')).toEqual([
    ['The caf\ufffd is shut.'],
    [expect.stringMatching(/^a\.html .* not valid utf-8.*windows-1252/)],
  ]);
});

test('binary data is refused', () =>
  expect(readLatin1('<\0p\0>\0A\0')).rejects.toThrow(/binary data/));
