import { clusterOf } from '../../../core/src/cluster.fixture.js';
import features from '../index.js';

test('each content word has its own column, even one named like a property', async () => {
  const columns = await clusterOf(features, ['The constructor, the __proto__.']).columns(
    'unigrams',
  );
  expect(Object.entries(columns).map(([name, values]) => [name, Object.entries(values)])).toEqual([
    ['constructor', [['constructor', 1]]],
    ['__proto__', [['__proto__', 1]]],
  ]);
});
