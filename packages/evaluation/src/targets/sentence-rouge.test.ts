import { analysisOf, clusterOf } from '../../../core/src/cluster.fixture.js';
import evaluation from '../index.js';

async function labels(text: string, references: [string, number][]) {
  const { valueOf } = clusterOf(evaluation, [text], [], {
    references: references.map(([reference, words]) => ({
      analysis: analysisOf([reference]),
      words,
    })),
  });
  return [...(await valueOf('target', 'sentence-rouge')).values];
}

test('is the mean recall over the sentences of the references, with matches clipped', async () => {
  const text = 'The dams burst and the dam burst. Rain fell. Nobody came.';
  const references = [
    ['The dam burst in May. Rain fell.', 100],
    ['Rain fell hard.', 200],
  ];
  // "dams" has four letters, so ROUGE stems it.
  const [dam, rain, nobody] = await labels(text, references);
  expect(dam).toBeCloseTo(2 / 4 / 3);
  expect(rain).toBeCloseTo((1 + 1 / 2) / 3);
  expect(nobody).toBe(0);
});

test('short references count only when there are no others', async () => {
  const text = 'Rain fell. Dam burst.';
  expect(
    await labels(text, [
      ['Rain fell.', 50],
      ['Dam burst.', 100],
    ]),
  ).toEqual([0, 1]);
  expect(await labels(text, [['Rain fell.', 50]])).toEqual([1, 0]);
});
