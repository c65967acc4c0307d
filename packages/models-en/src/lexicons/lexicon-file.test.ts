import { folder, lexiconFrom, openLexicon } from './lexicons.fixture.js';

const CLEAN = '%\n1\tfood\n%\ncafé\t1\nrye\t1\n';

test.each([
  ['CRLF and a byte-order mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['CR, blank lines and trailing tabs', CLEAN.replaceAll('\n', '\t\t\r\r')],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['decomposed accents', CLEAN.normalize('NFD')],
  ['another order', '%\n1\tfood\n%\nrye\t1\ncafé\t1'],
])('%s leave the hash as it is', async (_, content) => {
  const { hash } = await lexiconFrom('liwc', CLEAN);
  expect((await lexiconFrom('liwc', content)).hash).toBe(hash);
});

test('another word changes the hash', async () => {
  const { hash } = await lexiconFrom('liwc', CLEAN);
  expect((await lexiconFrom('liwc', `${CLEAN}oats\t1`)).hash).not.toBe(hash);
});

test('refuses what is not a text file, with its name', async () => {
  await expect(lexiconFrom('liwc', Buffer.from(CLEAN, 'latin1'))).rejects.toThrow(
    /my-liwc .* not UTF-8/,
  );
  await expect(openLexicon('liwc', folder)).rejects.toThrow('it is not a file');
  await expect(openLexicon('liwc', 'absent.dic')).rejects.toThrow(
    'absent.dic: there is no such file',
  );
});
