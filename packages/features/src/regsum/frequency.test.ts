import { clusterOf, fixedWeights } from '../../../core/src/cluster.fixture.js';
import features from '../index.js';

const given = fixedWeights('given', { the: 9, dam: 5, burst: 3, rain: 1 });
const { columns } = clusterOf(features, ['Rain burst the dam.', 'Dam, dam.'], [given]);

test('gives the score, the top k content words and the number of documents', async () => {
  expect(await columns({ use: 'frequency', weighters: ['given'], cutoffs: [1, 2, 9] })).toEqual({
    documents: { rain: 1, burst: 1, the: 1, dam: 2 },
    given: { the: 9, dam: 5, burst: 3, rain: 1 },
    'given-top-1': { dam: 1 },
    'given-top-2': { dam: 1, burst: 1 },
    'given-top-9': { dam: 1, burst: 1, rain: 1 },
  });
});

test("has the paper's 33 cut-offs", async () => {
  const names = Object.keys(await columns({ use: 'frequency', weighters: ['given'] }));
  expect(names.filter((name) => name.includes('top'))).toHaveLength(33);
});
