import { clusterOf, stub } from '../../core/src/cluster.fixture.js';
import weighters from './index.js';

const modelsOf = (terms: string[]) => ({
  find: (term: string) => terms.indexOf(term) + 1,
  abstract: Float32Array.of(0.125, 0.5, 0.0625),
  article: Float32Array.of(0.125, 0.25, 0.25),
});
const scores = { word: modelsOf(['dies', 'mr']), stem: modelsOf(['die', 'mr']) };
const { weights } = clusterOf(
  weighters,
  ['Mr Vale dies'],
  [stub('resource', 'global-scores', scores)],
);

test.each([
  ['abstract', { dies: 0.5, mr: 0.0625, vale: 0.125 }],
  ['article', { dies: 0.25, mr: 0.25, vale: 0.125 }],
  ['difference', { dies: 0.25, mr: -0.1875 }],
  ['ratio', { dies: 2, mr: 0.25, vale: 1 }],
  // ln 2 / 2 and -ln 2 / 8; then -ln 2 / 4 and ln 2 / 2.
  ['kl-abstract', { dies: 0.346574, mr: -0.0866434 }],
  ['kl-article', { dies: -0.173287, mr: 0.346574 }],
])('the score %s', async (score, expected) => {
  expect(await weights({ use: 'global', score })).toEqual(expected);
});

test('weighs stems by the models of stems', async () => {
  expect(await weights({ use: 'global', score: 'ratio', unit: 'stem' })).toMatchObject({ die: 2 });
});
