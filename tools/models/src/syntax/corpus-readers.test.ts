import { createSummarizer } from '@sumwright/summarizer';
import { RELATIONS } from '@sumwright/syntax/fit';
import { readNamedText } from './named-text.js';
import { readTreebank } from './treebank.js';

const { runtime } = await createSummarizer({ recipe: 'prob' });
const normalize = await runtime.open('normalizer', 'wink');

const row = (id, form, head = '_', relation = '_', notes = '_') =>
  [id, form, '_', 'X', '_', '_', head, relation, '_', notes].join('\t');
const conllu = [
  '# text = Go!',
  row(1, 'Go', 0, 'root', 'SpaceAfter=No'),
  row(2, '!', 1, 'punct'),
  '',
  // The corpus splits "sunflowers", and the normalizer splits "red/blue".
  row('1-2', 'sunflowers'),
  row(1, 'sun', 2, 'compound'),
  row(2, 'flowers', 3, 'nsubj:pass'),
  row(3, 'look', 0, 'root'),
  row(4, 'red/blue', 3, 'xcomp'),
].join('\n');

test.each([
  ['clean', conllu],
  ['CRLF and blank lines', `\r\n${conllu.replaceAll('\n', '\r\n')}\r\n\r\n\r\n`],
])("carries trees over to the normalizer's tokens: %s", (_, text) => {
  const { heads, relations } = readTreebank(text, normalize);
  expect([...heads]).toEqual([-1, 0, 3, -1, 3, 4, 4]);
  expect(Array.from(relations, (id) => RELATIONS[id]).join(' ')).toBe(
    'root punct nsubj root xcomp flat flat',
  );
});

test('keeps adjacent names apart, and the pieces of one together', () => {
  const text = 'Tell\tO\nAnn\tB-PER\nVale\tI-PER\nBob\tB-PER\nleft\tO\n\nAcme/Zeta\tB-ORG\n';
  expect(readNamedText(text, normalize).names).toEqual([
    { start: 1, end: 3, type: 1 },
    { start: 3, end: 4, type: 1 },
    { start: 5, end: 8, type: 2 },
  ]);
});

test('names the line that lacks fields', () => {
  expect(() => readNamedText('Ann\tB-PER\nleft O\n', normalize)).toThrow('line 2 has 1 fields');
});

test('refuses an empty file', () => {
  expect(() => readTreebank('\n', normalize)).toThrow('no sentences');
});
