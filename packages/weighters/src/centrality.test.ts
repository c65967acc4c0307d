import { analysisOf, clusterOf } from '../../core/src/cluster.fixture.js';
import weighters from './index.js';

const texts = ['Old dam burst. Rain fell.', 'Dams burst.', 'Old dam burst again.'];
const { weights } = clusterOf(weighters, texts, [], { query: analysisOf(['Rain.']) });

test('counts the other documents that hold each bigram, over the padded length', async () => {
  expect(await weights({ use: 'centrality', padding: 2 })).toEqual({
    'Old dam burst.': 3 / 5,
    'Dams burst.': 2 / 4,
    'Old dam burst again.': 3 / 6,
  });
});

test('a word that the skew makes nine times as frequent does that to its bigrams', async () => {
  expect(await weights({ use: 'centrality', padding: 2, skew: 8 })).toMatchObject({
    'Rain fell.': (9 - 1) / 4,
    'Dams burst.': 2 / 4,
  });
});
