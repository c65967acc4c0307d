import { clusterOf, stub } from '../../core/src/cluster.fixture.js';
import weighters from './index.js';

const background = stub('resource', 'background', {
  tokens: 1000,
  word: {
    find: (word: string) => ['dam', 'the'].indexOf(word),
    counts: Int32Array.of(10, 600),
    documentCounts: Int32Array.of(5, 9),
  },
});
const { weights } = clusterOf(weighters, ['The dam. Dam burst.'], [background]);

/** Dunning's -2 log λ, from the binomial likelihoods. */
function dunning(k1: number, n1: number, k2: number, n2: number) {
  const log = (k: number, n: number, p: number) => Math.log(p ** k) + (n - k) * Math.log(1 - p);
  const p = (k1 + k2) / (n1 + n2);
  return 2 * (log(k1, n1, k1 / n1) + log(k2, n2, k2 / n2) - log(k1, n1, p) - log(k2, n2, p));
}

test("a word weighs Dunning's statistic, also when the background lacks it", async () => {
  const { dam, burst } = await weights('llr');
  expect(dam).toBeCloseTo(dunning(2, 4, 10, 1000), 3);
  expect(burst).toBeCloseTo(dunning(1, 4, 0, 1000), 3);
});

test('a word that is rarer here than at large weighs nothing', async () => {
  expect(await weights('llr')).not.toHaveProperty('the');
});
