import { deflateSync } from 'node:zlib';
import { proseOf, read } from '../read.fixture.js';
import { fromAscii85, lzwSize, runLengthSize } from './filters.js';
import { drawn, pdfOf } from './pdf.fixture.js';

const first = { content: drawn('The tank leaks.', 72, 700) };
const packed = () => deflateSync(drawn('It costs 3 pounds.', 72, 600), { level: 0 });
const withSecond = (content: Buffer) =>
  read('a.pdf', pdfOf(first, { content, stream: '/Filter/FlateDecode' }));

test('a page with a changed byte, or one that is cut short, is an error', async () => {
  const changed = packed();
  changed.write('7', changed.indexOf('3 pounds'));
  for (const content of [changed, packed().subarray(0, 30)]) {
    await expect(withSecond(content)).rejects.toThrow(/a.pdf is damaged.*a page's text/);
  }
});

test('a page that only lacks its checksum is whole', async () => {
  expect(proseOf(await withSecond(packed().subarray(0, -4))).join(' ')).toContain('3 pounds.');
});

const large = deflateSync(Buffer.alloc(100_000));

test.each([
  ['/Filter[/ASCIIHexDecode/FlateDecode]', `${large.toString('hex')}>`],
  ['/Filter[/Fl/Fl]', deflateSync(large)],
  ['/Filter/#46lateDecode/Subtype/Image', large],
  ['/Filter/ASCII85Decode', `${'z'.repeat(5000)}~>`],
  ['/Filter/RunLengthDecode', Buffer.alloc(400, 0x81)],
])('a stream with %s is held to the limit on a file', (stream, content) =>
  expect(read('a.pdf', pdfOf({ content, stream }), { limits: { file: 10_000 } })).rejects.toThrow(
    /once unpacked/,
  ),
);

test('the filters agree with worked examples', () => {
  expect(fromAscii85(Buffer.from('9jqo^ z\nF*2M7/c~>')).toString()).toBe('Man \0\0\0\0sure.');
  // ISO 32000, 7.4.4.2: the ten bytes 45 45 45 45 45 65 45 45 45 66.
  expect(lzwSize(Buffer.from('800b6050220c0c8501', 'hex'), 1)).toBe(10);
  expect(runLengthSize(Buffer.from([1, 65, 66, 254, 67, 128, 0, 68]))).toBe(5);
});
