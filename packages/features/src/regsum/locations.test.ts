import { clusterOf } from '../../../core/src/cluster.fixture.js';
import features from '../index.js';

test('measures places from 0 to 1 in each document', async () => {
  // "dam" stands at 1/4 and 1 in the first document, and at 1/2 in the second.
  const cluster = clusterOf(features, ['The dam burst. Big dam.', 'Rain. Dam gone.']);
  const columns = Object.entries(await cluster.columns('locations'));
  expect(Object.fromEntries(columns.map(([name, values]) => [name, values['dam']]))).toEqual({
    'earliest-first': 0.25,
    'latest-last': 1,
    average: 0.583333,
    'average-first': 0.375,
    'in-first-sentence': 1,
    'first-sentence-count': 1,
  });
});

test('counts every token in a first sentence, and copes with one word or none', async () => {
  const columns = await clusterOf(features, ['Dam on dam. Rain.', '', 'Dam']).columns('locations');
  expect(columns['first-sentence-count']).toEqual({ dam: 3, on: 1 });
  expect(columns['in-first-sentence']).toEqual({ dam: 1, on: 1 });
});
