import { clusterOf } from '../../../core/src/cluster.fixture.js';
import features from '../index.js';

test('marks the sentences that hold each listed stem or pair', async () => {
  const { columns } = clusterOf(features, ['He said no. Vale said he left.']);
  const ngrams = ['said', 'he said', 'no he', 'she said'];
  expect(await columns({ use: 'cue-ngrams', ngrams })).toEqual({
    said: { 'He said no.': 1, 'Vale said he left.': 1 },
    'he said': { 'He said no.': 1 },
    'no he': {},
    'she said': {},
  });
});
