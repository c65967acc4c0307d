import { readAll } from '../read.fixture.js';

const texts = async (name, content, options?) =>
  (await readAll(name, content, options)).map(({ text }) => text);

test.each([
  'id,text\n1,"The tank leaks.\n2,It is old.\n3,"Mend it."\n4,Soon.',
  'id,text\n1,"The tank leaks.\n2,It is old.\n3,The pipe is 12"\n4,Soon.',
  'text;date\n"The tank leaks.;2026-01-12\nThe pipe is 12";2026-01-13',
])('a stray quote that would join the rows of %j is an error', (csv) =>
  expect(readAll('a.csv', csv)).rejects.toThrow(/a.csv, line 2: a quotation mark is never closed/),
);

test('a cell of several lines stays whole, though they hold commas and figures', async () => {
  const text = 'It "leaks", we hear.\n1,500 litres are lost.';
  expect(await texts('a.csv', `id,text\n1,"${text.replaceAll('"', '""')}"`)).toEqual([text]);
});

test('tab-separated rows keep their unescaped quotes', async () => {
  const cells = ['"The tank leaks.', 'The pipe is 12"', '"Mend it," she said.'];
  const tsv = ['id\ttext', ...[...cells, '"A ""big"" job."'].map((cell, at) => `${at}\t${cell}`)];
  expect(await texts('a.tsv', tsv.join('\n'))).toEqual([...cells, 'A "big" job.']);
});

test('a file from Excel on Windows is refused with its cause, and read by the remedy', async () => {
  const file = Buffer.from('text\nTea at the caf\xe9 costs \x802.', 'latin1');
  await expect(readAll('a.csv', file)).rejects.toThrow(/Windows-1252.*"CSV UTF-8".*--encoding/);
  expect(await texts('a.csv', file, { encoding: 'windows-1252' })).toEqual([
    'Tea at the café costs €2.',
  ]);
});

test('the empty rows below a sheet count towards no limit', async () => {
  expect(await texts('a.csv', `id,text\n1,It leaks.\n${',\n'.repeat(200_000)}`)).toEqual([
    'It leaks.',
  ]);
});

test.each([
  ['10,000,000 cells', () => `id,text\n1,${','.repeat(10_000_000)}`],
  ['16,384 columns', () => `text${',a'.repeat(16_384)}\nIt leaks.`],
  ['4,000,000 lines', () => '\n'.repeat(4_000_001)],
])('a file over the limit of %s is refused', (limit, csv) =>
  expect(readAll('a.csv', csv())).rejects.toThrow(`a.csv is over the limit of ${limit}`),
);
