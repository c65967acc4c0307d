import { keywordPyramid, keywordScore, pyramidScore } from './keyword-scores.js';

const words = (text: string) => text.split(' ');
const pyramid = keywordPyramid(
  new Set(words('dam river opened farmers rain')),
  ['the dam dam opened', 'dam river opened', 'dam farmers rejoice'].map(words),
);

test('a gold keyword is in the input, and counts once for each reference', () => {
  expect(Object.fromEntries(pyramid)).toEqual({ dam: 3, opened: 2, river: 1, farmers: 1 });
});

test('keywords are scored against those of enough references', () => {
  const keywords = words('dam rain');
  expect(keywordScore(keywords, pyramid, 1)).toEqual({ recall: 0.25, precision: 0.5, f: 1 / 3 });
  expect(keywordScore(keywords, pyramid, 3)).toEqual({ recall: 1, precision: 0.5, f: 2 / 3 });
  expect(keywordScore(keywords, pyramid, 4)).toEqual({ recall: 0, precision: 0, f: 0 });
});

test('the pyramid score compares with the best list of the same length', () => {
  expect(pyramidScore(words('river dam opened'), pyramid, 2)).toBe(4 / 5);
  expect(pyramidScore(words('dam'), pyramid, 10)).toBe(3 / 7);
});
