import { analysisOf, clusterOf, stub } from '../../core/src/cluster.fixture.js';
import weighters from './index.js';

const background = stub('resource', 'background', {
  documents: 99,
  tokens: 1000,
  word: {
    find: (word: string) => ['dam', 'the'].indexOf(word),
    counts: Int32Array.of(10, 600),
    documentCounts: Int32Array.of(9, 99),
  },
});
const { weights } = clusterOf(weighters, ['The dam. Dam burst.'], [background], {
  query: analysisOf(['The burst pipe.']),
});

test('tf.idf counts the cluster as one more article', async () => {
  expect(await weights('tfidf')).toEqual({ dam: 4.60517, burst: 4.60517 });
});

test('log-odds adds a half to each cell', async () => {
  const { dam, the } = await weights('log-odds');
  expect(dam).toBeCloseTo(Math.log(2.5 / 2.5 / (10.5 / 990.5)), 4);
  expect(the).toBeCloseTo(Math.log(1.5 / 3.5 / (600.5 / 400.5)), 4);
});

test("a skew adds to the counts of the query's content words, and to the total", async () => {
  const { burst, the } = await weights({ use: 'log-odds', skew: 6 });
  expect(burst).toBeCloseTo(Math.log(7.5 / 3.5 / (0.5 / 1000.5)), 4);
  expect(the).toBeCloseTo(Math.log(1.5 / 9.5 / (600.5 / 400.5)), 4);
});

test('the words of a longer query share the skew', async () => {
  const { valueOf } = clusterOf(weighters, ['The dam. Dam burst.'], [], {
    query: analysisOf(['Burst dam, burst pipe.']),
  });
  const counts = await valueOf('annotator', { use: 'skewed-counts', skew: 6 });
  // The words are "the", "dam", the full stop and "burst".
  expect([...counts]).toEqual([1, 2 + 2, 0, 1 + 4]);
});
