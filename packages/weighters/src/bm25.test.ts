import { analysisOf, clusterOf } from '../../core/src/cluster.fixture.js';
import weighters from './index.js';

const texts = ['Dam dam burst. The dams. Rain.'];

test('scores the content words of the query by the Okapi formula', async () => {
  const query = analysisOf(['The dam.']);
  const scores = await clusterOf(weighters, texts, [], { query }).weights('bm25');
  // Two of three sentences hold the word, and the mean length is 2.
  const idf = Math.log(1 + 1.5 / 2.5);
  expect(scores['Dam dam burst.']).toBeCloseTo((idf * 2 * 2.2) / (2 + 1.2 * 1.375), 5);
  expect(scores['The dams.']).toBeCloseTo(idf, 5);
  expect(scores).not.toHaveProperty(['Rain.']);
});

test('without a query, the cluster is the query', async () => {
  const scores = await clusterOf(weighters, texts).weights('bm25');
  expect(scores['The dams.']).toBeCloseTo(3 * Math.log(1 + 1.5 / 2.5), 5);
});
