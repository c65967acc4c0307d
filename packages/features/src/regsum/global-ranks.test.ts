import { clusterOf, stub } from '../../../core/src/cluster.fixture.js';
import features from '../index.js';

const TERMS = ['war', 'dies', 'city', 'town', 'mr'];
const word = {
  find: (term: string) => TERMS.indexOf(term) + 1,
  abstract: Float32Array.of(9, 8, 4, 2, 2, 1),
  article: Float32Array.of(1, 1, 1, 1, 1, 1),
};
const scores = stub('resource', 'global-scores', { word });
const { columns } = clusterOf(features, ['Mr Vale dies in the city.'], [scores]);

test('ranks among all listed words, leaving out a split tie and unlisted words', async () => {
  expect(await columns({ use: 'global-ranks', scores: ['ratio'], cutoffs: [1, 2, 3, 9] })).toEqual({
    'ratio-top-1': {},
    'ratio-top-2': { dies: 1 },
    'ratio-top-3': { dies: 1 },
    'ratio-top-9': { dies: 1, city: 1, mr: 1 },
    'ratio-bottom-1': { mr: 1 },
    'ratio-bottom-2': { mr: 1 },
    'ratio-bottom-3': { mr: 1, city: 1 },
    'ratio-bottom-9': { dies: 1, city: 1, mr: 1 },
  });
});

test("has the paper's 70 features", async () => {
  expect(Object.keys(await columns('global-ranks'))).toHaveLength(70);
});
