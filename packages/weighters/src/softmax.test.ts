import { clusterOf, fixedWeights } from '../../core/src/cluster.fixture.js';
import weighters from './index.js';

test('turns scores into shares, after dividing them by the temperature', async () => {
  const given = fixedWeights('given', { dam: 2 * Math.log(3) });
  const { columns } = clusterOf(weighters, ['Dam. Rain.'], [given]);
  expect(await columns({ use: 'softmax', weighter: 'given', temperature: 2 })).toEqual({
    score: { 'Dam.': 0.75, 'Rain.': 0.25 },
  });
});
