import { mean, median, quantile, spearman } from './descriptive.js';

test('describes a sample', () => {
  expect(mean([10, 1, 4, 3])).toBe(4.5);
  expect(median([10, 1, 4, 3])).toBe(3.5);
  expect([0, 0.25, 1].map((share) => quantile([10, 1, 4, 3], share))).toEqual([1, 2.5, 10]);
  expect(median([])).toBeNaN();
});

test('correlates ranks with ties', () => {
  expect(spearman([1, 2, 3, 4, 5], [5, 6, 7, 8, 7])).toBeCloseTo(8 / Math.sqrt(95), 12);
  expect(() => spearman([1], [1, 2])).toThrow('differ in length');
});
