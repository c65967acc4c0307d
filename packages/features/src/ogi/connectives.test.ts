import { clusterOf } from '../../../core/src/cluster.fixture.js';
import features from '../index.js';

test('tells a connective that opens a sentence from one inside it', async () => {
  const [first, second] = ['But rain fell.', 'Towns shut because rain fell.'];
  expect(await clusterOf(features, [`${first} ${second}`]).columns('connectives')).toMatchObject({
    'comparison-opens': { [first]: 1 },
    'contingency-inside': { [second]: 1 },
  });
});
