import { clusterOf, stub } from '../../core/src/cluster.fixture.js';
import weighters from './index.js';

const walk = (text: string, head: number[], options = {}) =>
  clusterOf(weighters, [text], [stub('annotator', 'parse', { head })]).weights({
    use: 'mrw',
    tolerance: 1e-12,
    stopWords: false,
    ...options,
  });

test('an edge weighs the number of dependencies between two words, either way', async () => {
  // A star with edges of weight 2 and 1. Its centre has c = 0.05 + 0.85 (1 - c), and a leaf has
  // 0.05 and its share of 0.85 c.
  const centre = 0.9 / 1.85;
  const ranks = await walk('Dams burst banks . Burst dams .', [1, -1, 1, 1, 5, -1, 5]);
  expect(ranks['burst']).toBeCloseTo(centre, 5);
  expect(ranks['dams']).toBeCloseTo(0.05 + (0.85 * centre * 2) / 3, 5);
  expect(ranks['banks']).toBeCloseTo(0.05 + (0.85 * centre) / 3, 5);
});

test('a word without dependencies keeps only what jumps bring', async () => {
  // r = (0.15 + 0.85 r) / 3.
  const ranks = await walk('Dams burst . constructor .', [1, -1, 1, -1, 3]);
  expect(ranks['constructor']).toBeCloseTo(0.15 / 2.15, 5);
});

test('stop words join the graph on request', async () => {
  expect(await walk('The dam', [1, -1])).toEqual({ dam: 1 });
  expect(await walk('The dam', [1, -1], { stopWords: true })).toEqual({ the: 0.5, dam: 0.5 });
});

test('stops at the first step in which no single word changes by the tolerance', async () => {
  // From thirds, the first step moves the centre by 0.283 and each leaf by 0.142: 0.567 in all.
  const ranks = await walk('Dams burst banks', [1, -1, 1], { tolerance: 0.3 });
  expect(ranks['burst']).toBeCloseTo(0.05 + (0.85 * 2) / 3, 5);
});

test('a text without content words has no weights', async () => {
  expect(await walk('It is .', [1, -1, 1])).toEqual({});
});
