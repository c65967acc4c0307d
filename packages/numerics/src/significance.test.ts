import { bootstrapInterval, holm, wilcoxonRankSum, wilcoxonSignedRank } from './significance.js';

const againstZero = (differences) =>
  wilcoxonSignedRank(
    differences,
    differences.map(() => 0),
  );

test("the signed-rank test is exact on Darwin's maize plants", () => {
  const { statistic, p } = againstZero([
    6, 8, 14, 16, 23, 24, 28, 29, 41, -48, 49, 56, 60, -67, 75,
  ]);
  expect(statistic).toBe(96);
  expect(p).toBeCloseTo(0.04126, 5);
});

test('the signed-rank test drops equal pairs and is a sign test when all sizes tie', () => {
  expect(againstZero([1, 1, 1, 1, -1, 0]).p).toBe(12 / 32);
  expect(againstZero([0, 0]).p).toBe(1);
  const large = againstZero([...Array(60).fill(1), ...Array(40).fill(-1)]);
  expect(large.z).toBeCloseTo(2, 10);
  expect(large.p).toBeCloseTo(0.0455, 4);
});

test('the rank-sum test counts the pairs that the first sample wins', () => {
  const { statistic, z } = wilcoxonRankSum([19, 22, 16, 29, 24], [20, 11, 17, 12]);
  expect(statistic).toBe(17);
  expect(z).toBeCloseTo((17 - 10) / Math.sqrt((5 * 4 * 10) / 12), 10);
  expect(wilcoxonRankSum([1, 1], [1]).p).toBe(1);
});

test("Holm's correction never reorders p-values", () => {
  expect([...holm([0.01, 0.04, 0.03, 0.005])]).toEqual(
    [0.03, 0.06, 0.06, 0.02].map((p) => expect.closeTo(p, 10)),
  );
});

test('the bootstrap interval of 400 fair coins is about 1.96 standard errors wide each way', () => {
  const coins = Array.from({ length: 400 }, (_, index) => index % 2);
  const interval = bootstrapInterval(coins);
  expect(interval).toEqual({ low: expect.closeTo(0.451, 2), high: expect.closeTo(0.549, 2) });
  expect(bootstrapInterval(coins)).toEqual(interval);
});

test('the rank-sum test takes zeros by their number as if they were listed', () => {
  const listed = wilcoxonRankSum([3, -1, 0, 2, 0, 0], [2, -4, 5, 0, 0, 0, 0]);
  const counted = wilcoxonRankSum([3, -1, 0, 2], [2, -4, 5], [2, 4]);
  expect(counted.statistic).toBe(listed.statistic);
  expect(counted.z).toBeCloseTo(listed.z, 12);
});
