import { absoluteDiscounting } from './absolute-discounting.js';

// Two terms occur once and one twice, so the discount is 2 / (2 + 2). Four seen terms give up two
// counts of ten, which five terms and the unknown one share.
const counts = [6, 2, 1, 1, 0];
const probability = absoluteDiscounting(counts);

test('moves the discount from seen terms to all terms', () => {
  expect(probability(6)).toBeCloseTo((5.5 + 1 / 3) / 10, 12);
  expect(probability(0)).toBeCloseTo(1 / 30, 12);
});

test('gives a distribution over the vocabulary and the unknown term', () => {
  expect(counts.reduce((sum, count) => sum + probability(count), probability(0))).toBeCloseTo(
    1,
    12,
  );
});
