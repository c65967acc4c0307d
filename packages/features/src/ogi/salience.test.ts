import { z } from '@sumwright/core';
import { clusterOf, fixedWeights } from '../../../core/src/cluster.fixture.js';
import features from '../index.js';

const weighters = ['tfidf', 'llr', 'log-odds', 'centrality'].map((name) => ({
  ...fixedWeights(name, { the: 99, dam: 4, burst: 3, old: 2, wall: 1 }),
  options: { unit: z.string().optional(), skew: 0 },
}));
const [LONG, SHORT, NONE] = ['The old dam wall burst.', 'Wall wall.', 'Rain.'];
const { columns } = clusterOf(features, [`${LONG} ${SHORT}`, NONE], weighters);
const SALIENCE = { use: 'salience', terms: 'word' };

test('aggregates distinct content words, and scales each column to the cluster', async () => {
  const table = await columns(SALIENCE);
  expect(table['llr-sum']).toEqual({ [LONG]: 1, [SHORT]: 0.1 });
  expect(table['llr-mean']).toEqual({ [LONG]: 1, [SHORT]: 0.4 });
  expect(table['llr-top-3']).toEqual({ [LONG]: 1, [SHORT]: 0.111111 });
});

test('neighbours stop at the edge of a document', async () => {
  const table = await columns(SALIENCE);
  expect(table['previous-llr-sum']).toEqual({ [SHORT]: 1 });
  expect(table['next-llr-sum']).toEqual({ [LONG]: 0.1 });
});

test('with position, there are three times the ten features of Table 1', async () => {
  const position = await columns('position');
  expect(position['reciprocal']).toEqual({ [LONG]: 1, [NONE]: 1 });
  expect(Object.keys({ ...(await columns(SALIENCE)), ...position })).toHaveLength(30);
});
