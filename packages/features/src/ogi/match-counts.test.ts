import { analysisOf, clusterOf, stub } from '../../../core/src/cluster.fixture.js';
import features from '../index.js';

const llr = {
  kind: 'weighter',
  name: 'llr',
  description: 'Dams and floods are topical.',
  unit: 'stem',
  options: { unit: 'stem' },
  weigh: ({ analysis }) => analysis.stems.text.map((stem) => (/dam|flood/.test(stem) ? 11 : 10)),
};
const associations = stub('resource', 'associations', {
  of: (stem: string, count: number) =>
    (stem === 'river' ? ['dam', 'flood', 'rain'] : []).slice(0, count),
});
const [DAMS, COST, RAIN] = ['The dams and the dam.', 'Repairs cost.', 'Rain floods.'];
const { columns } = clusterOf(features, [`${DAMS} ${COST} ${RAIN}`], [llr, associations], {
  query: analysisOf(['Cost of the river dam repair.']),
});

test('counts distinct query words, apart above and below the threshold', async () => {
  const table = await columns('query-words');
  expect(Object.keys(table)).toHaveLength(10);
  expect(table['high-none']).toEqual({ [COST]: 1, [RAIN]: 1 });
  expect(table['high-1']).toEqual({ [DAMS]: 1 });
  expect(table['high-2']).toEqual({});
  expect(table['low-2']).toEqual({ [COST]: 1 });
});

test('expands a word that the cluster lacks, and leaves out the words of the query', async () => {
  const table = await columns('expansion-words');
  expect(table['high-1']).toEqual({ [RAIN]: 1 });
  expect(table['low-1']).toEqual({ [RAIN]: 1 });
  expect((await columns({ use: 'expansion-words', terms: 2 }))['low-1']).toEqual({});
});
