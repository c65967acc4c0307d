import { clusterOf } from '../../core/src/cluster.fixture.js';
import weighters from './index.js';

test('a word weighs its share of the tokens, whatever its case, punctuation aside', async () => {
  const { weights } = clusterOf(weighters, ['Rain fell, the rain.', 'Rain!']);
  expect(await weights('prob')).toEqual({ rain: 0.6, fell: 0.2, the: 0.2 });
});
