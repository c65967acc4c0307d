import { deflateSync } from 'node:zlib';
import { locationAt } from '@sumwright/core/runtime';
import { fixture, proseOf, read } from '../read.fixture.js';
import { lineJoiner } from './line-joiner.js';
import { readRightToLeft } from './right-to-left.js';

const article = async () => proseOf(await read('article.md', fixture('article.md')));

test('a page printed by a browser gives the paragraphs of the article', async () => {
  expect(proseOf(await read('stdin', fixture('article.pdf')))).toEqual(await article());
});

test.each(['two-columns.pdf', 'two-columns-untagged.pdf'])(
  '%s is read in order, with words rejoined and without headers or page numbers',
  async (name) => {
    const document = await read(name, fixture(name));
    expect(proseOf(document).join(' ')).toBe((await article()).join(' '));
    expect(document.text).not.toMatch(/winter edition|Page \d/);
    const pageOf = (words) => locationAt(document, document.text.indexOf(words)).page;
    expect(['“We warned', 'Engineers', 'Forecasters'].map(pageOf)).toEqual([1, 2, 3]);
  },
);

test.each([
  ['the har-', 'bour wall', 'the har'],
  ['a long-', 'term plan', 'a long-'],
  ['the anti-', 'Alder vote', 'the anti-'],
  ['the X-', 'Men', 'the X-'],
  ['THE HAR-', 'BOUR', 'THE HAR'],
  ['a 40-', 'metre gap', 'a 40-'],
  ['short-', 'and long-term', 'short- '],
  ['die Ver-', 'waltung', 'die Ver'],
  ['to co-', 'operate', 'to co-'],
  ['港口', '关闭', '港口'],
])('a line that ends in %j before %j', (line, next, joined) => {
  expect(lineJoiner(['They co-operate.'])(line, next)).toBe(joined);
});

test.each([
  ['scan.pdf', fixture('scan.pdf'), /scan.pdf has no text.*OCR/],
  ['encrypted.pdf', fixture('encrypted.pdf'), /encrypted.pdf is encrypted/],
  ['hindi.pdf', fixture('unmapped-letters.pdf'), /hindi.pdf does not say which letters/],
  ['cut.pdf', fixture('article.pdf').subarray(0, 3000), /cut.pdf is damaged/],
  ['fake.pdf', 'Only words.', /fake.pdf is damaged/],
])('%s is refused with its cause', (name, content, message) =>
  expect(read(name, content)).rejects.toThrow(message),
);

test('right-to-left text comes in reading order, with its numbers and Latin words', async () => {
  expect(proseOf(await read('a.pdf', fixture('right-to-left.pdf')))).toEqual([
    'قال المجلس في Port Alder إن الإصلاح يستغرق 18 شهرا، وبقيت السفن راسية.',
    'הסערה סגרה את הנמל ביום שני.',
  ]);
});

test.each(['«»', '»«', '()', ')('])(
  'brackets drawn as %s face their right-to-left words',
  ([first, last]) => {
    const pieces = ['قال', ' ', first, 'نعم', last, '.'].map((text, at) => ({ text, x: -at }));
    expect(readRightToLeft(pieces)).toBe('()'.includes(first) ? 'قال (نعم).' : 'قال «نعم».');
  },
);

test('a PDF that unpacks past the limit is refused before it is parsed', () => {
  const head = Buffer.from('%PDF-1.4\n1 0 obj <</Filter /FlateDecode>>\nstream\n');
  const file = Buffer.concat([head, deflateSync(Buffer.alloc(100_000))]);
  return expect(read('a.pdf', file, { limits: { file: 10_000 } })).rejects.toThrow(/once unpacked/);
});

test('drop caps rejoin their words, and powers stay raised', async () => {
  const starts = proseOf(await read('a.pdf', fixture('drop-caps.pdf'))).map((text) =>
    text.slice(0, 28),
  );
  expect(starts).toEqual([
    'Ferry crews walked out on Mo',
    'A storm shut the harbour for',
    'After a week, 10³ tonnes of ',
  ]);
});

test('ideographs do not come as radicals, and furigana are left out', async () => {
  expect(proseOf(await read('a.pdf', fixture('ideographs.pdf')))).toEqual([
    '大风一来，市长和渔民就见面了。',
    '月曜日に防波堤の長い穴が見つかり、港は一日で人が入れなくなった。',
  ]);
});

test('a report gives its items and its Chinese, without letters of lists or footnotes', async () => {
  expect(proseOf(await read('a.pdf', fixture('report.pdf')))).toEqual([
    'The council closed the harbour on Monday after a storm tore a gap in the sea wall, and every ferry to the islands was cancelled until further notice.',
    'Repair the wall before winter.',
    'Hire a second ferry.',
    '港口已经关闭。',
  ]);
});
