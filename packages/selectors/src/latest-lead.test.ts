import { Budget } from '@sumwright/core';
import { clusterOf } from '../../core/src/cluster.fixture.js';
import selectors from './index.js';

test('takes the latest document from its top, then the one before', async () => {
  const { select } = clusterOf(selectors, [
    { text: 'B1. B2.', date: '2004-02-01' },
    { text: 'C1. C2.', date: '2004-03-01' },
    { text: 'A1.', date: '2004-01-01' },
  ]);
  expect(await select('latest-lead', new Budget(3))).toEqual(['C1.', 'C2.', 'B1.']);
});

test('without dates, the last document is the latest', async () => {
  const { select } = clusterOf(selectors, ['A1.', 'B1.']);
  expect(await select('latest-lead', new Budget(1))).toEqual(['B1.']);
});

test('keeps a lead that an earlier document has too, and says it once', async () => {
  const { select } = clusterOf(selectors, ['Lead. Old.', 'Lead. New.']);
  expect(await select('latest-lead')).toEqual(['Lead.', 'New.', 'Old.']);
});
