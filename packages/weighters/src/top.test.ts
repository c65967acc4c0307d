import { clusterOf, fixedWeights } from '../../core/src/cluster.fixture.js';
import weighters from './index.js';

const given = fixedWeights('given', { the: 9, dam: 5, burst: 3, rain: 1 });
const { weights } = clusterOf(weighters, ['Rain burst the dam.'], [given]);
const top = (options: object) => weights({ use: 'top', of: 'given', ...options });

test('keeps the heaviest content words, graded or as 1', async () => {
  expect(await top({ count: 2 })).toEqual({ dam: 5, burst: 3 });
  expect(await top({ count: 2, binary: true })).toEqual({ dam: 1, burst: 1 });
  expect(await top({ count: 99, binary: true })).toEqual({ dam: 1, burst: 1, rain: 1 });
});

test('keeps only words above a threshold', async () => {
  expect(await top({ above: 3 })).toEqual({ dam: 5 });
});

test('a cut through a tie does not depend on where the words stand', async () => {
  const words = Array.from({ length: 40 }, (_, at) => `w${at}`);
  const keptOf = (order: string[]) =>
    clusterOf(weighters, [order.join(' ')]).weights({ use: 'top', of: 'prob', count: 10 });
  const kept = await keptOf(words);
  expect(Object.keys(kept)).toHaveLength(10);
  expect(await keptOf(words.toReversed())).toEqual(kept);
});
