import { Budget } from '@sumwright/core';
import { clusterOf } from '../../core/src/cluster.fixture.js';
import selectors from './index.js';

test('takes every first sentence, then every second one, to the budget', async () => {
  const { select } = clusterOf(selectors, ['A1. A2. A3.', 'B1.', 'C1. C2.']);
  expect(await select('first-sentences', new Budget(5))).toEqual([
    'A1.',
    'B1.',
    'C1.',
    'A2.',
    'C2.',
  ]);
});

test('a sentence that comes twice is taken once, at its best place', async () => {
  const { select } = clusterOf(selectors, ['A1. A2. Shared.', 'Shared.']);
  expect(await select('first-sentences')).toEqual(['A1.', 'Shared.', 'A2.']);
});
