import { analysisOf, clusterOf } from '../../core/src/cluster.fixture.js';
import selectors from './index.js';

const inOrder = {
  kind: 'weighter',
  name: 'in-order',
  description: 'The earlier, the better.',
  unit: 'sentence',
  weigh: ({ units }) => Array.from({ length: units.count }, (_, at) => -at),
};
const chosen = (text: string, options = {}, seen: string[] = []) =>
  clusterOf(selectors, [text], [inOrder], { seen: seen.map((one) => analysisOf([one])) }).select(
    { use: 'overlap', ...options },
    undefined,
    'in-order',
  );

test('skips a sentence with over 65% of its content words in told bigrams', async () => {
  // The second has 2 of 3, and the third 3 of 5.
  const text = 'Old dam burst. The dams burst today. Old dam burst flooding towns.';
  expect(await chosen(text)).toEqual(['Old dam burst.', 'Old dam burst flooding towns.']);
  expect(await chosen(text, { most: 0.7 })).toHaveLength(3);
});

test('a bigram is told when one sentence had both its words, within reach', async () => {
  const text = 'Dam never burst. Rain fell. Burst dam. Dam rain.';
  expect(await chosen(text)).toEqual(['Dam never burst.', 'Rain fell.', 'Dam rain.']);
  expect(await chosen(text, { reach: 1 })).toHaveLength(4);
});

test('copies of one word, or of stop words alone, are repeats too', async () => {
  expect(await chosen('The dam. The dam. It is. It is.')).toEqual(['The dam.', 'It is.']);
});

test('an update counts every seen text as told, taken together', async () => {
  const text = 'Dam burst and rain fell. Towns flooded.';
  const seen = ['The dam burst.', 'Rain fell hard.'];
  expect(await chosen(text, { update: true }, seen)).toEqual(['Towns flooded.']);
  expect(await chosen(text, { update: true }, seen.slice(1))).toHaveLength(2);
});

test('a seen word that the cluster lacks still parts its neighbours', async () => {
  expect(await chosen('Dam burst.', { update: true, reach: 1 }, ['Dam never burst.'])).toHaveLength(
    1,
  );
});
