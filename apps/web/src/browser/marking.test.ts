import fc from 'fast-check';
import { piecesOf, shaderOf } from './marking.js';

const shaded = (words: string[], text: string) =>
  shaderOf(words.map((word) => ({ word, weight: 1 })))(text)
    .filter(({ kind }) => kind)
    .map((piece) => piece.text);

test('where marks overlap, the first wins', () => {
  const marks = [
    { span: [2, 4], kind: 'chosen' },
    { span: [0, 6], kind: 'cited' },
  ] as const;
  expect(piecesOf('abcdefgh', marks, [1, 8])).toEqual([
    { text: 'b', kind: 'cited' },
    { text: 'cd', kind: 'chosen' },
    { text: 'ef', kind: 'cited' },
    { text: 'gh' },
  ]);
});

test('only whole words are shaded, in any case and script', () => {
  expect(shaded(['art', 'łódź'], 'Art, start, artist; ŁÓDŹ.')).toEqual(['Art', 'ŁÓDŹ']);
  expect(shaded(['東京'], '今日は東京で雨')).toEqual(['東京']);
  expect(shaded(['C++', 'U.S.'], 'C++ in the U.S., not UxSx')).toEqual(['C++', 'U.S.']);
});

test('shading never changes the text', () => {
  const word = fc.string({ unit: 'binary', minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(word), fc.array(fc.string()), (words, others) => {
      const text = [...words, ...others].join(' ');
      const pieces = shaderOf(words.map((word) => ({ word, weight: 1 })))(text);
      expect(pieces.map((piece) => piece.text).join('')).toBe(text);
    }),
    { seed: 1, numRuns: 40 },
  );
});
