import { logLikelihoodRatio, sigmoid, softmax, twoTailedNormal } from './probability.js';

test('large scores do not overflow', () => {
  expect([-1e4, 0, 1e4].map(sigmoid)).toEqual([0, 0.5, 1]);
  expect([...softmax([1000, 1000 + Math.log(3)])]).toEqual([
    expect.closeTo(0.25, 9),
    expect.closeTo(0.75, 9),
  ]);
});

test.each([
  [0, 1],
  [1.959963985, 0.05],
  [-3.290526731, 0.001],
  [6, 1.97317529e-9],
])('the normal tails beyond %d hold %d', (z, p) => {
  expect(twoTailedNormal(z) / p).toBeCloseTo(1, 7);
});

test('the log-likelihood ratio is 0 for independence and 2n ln 2 for a perfect split', () => {
  expect(logLikelihoodRatio(1, 10, 10, 100)).toBeCloseTo(0, 10);
  expect(logLikelihoodRatio(10, 0, 0, 10)).toBeCloseTo(40 * Math.LN2, 10);
  expect(logLikelihoodRatio(0, 0, 0, 0)).toBe(0);
});
