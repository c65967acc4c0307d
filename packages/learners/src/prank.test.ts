import { createRandom, spearman } from '@sumwright/numerics';
import { cutIntoRanks } from './linear/perceptron-ranking.js';
import { prank } from './prank.js';
import { fit, tableOf } from './tables.fixture.js';

const random = createRandom(1);
const [good, bad, noise] = [0, 1, 2].map(() => Array.from({ length: 600 }, random));
const table = tableOf({ good, bad, noise });
const merit = good.map((value, row) => 2 * value - bad[row]);

test('ranks are cut within each group, and ties stay together', () => {
  const targets = [4, 3, 2, 1, 10, 10, 10, 40];
  const groups = [0, 0, 0, 0, 1, 1, 1, 1];
  expect([...cutIntoRanks(targets, groups, [0.25, 0.25])]).toEqual([2, 1, 0, 0, 0, 0, 0, 2]);
});

test('recovers an order although each group has a level of its own', async () => {
  const groups = merit.map((_, row) => Math.floor(row / 100));
  const targets = merit.map((value, row) => value + 50 * groups[row]);
  const { predict } = await fit(prank, table, targets, { groups });
  expect(spearman(predict(), merit)).toBeGreaterThan(0.99);
});

test('a fixed weight stays, and the others adapt to it', async () => {
  const { parameters } = await fit(prank, table, merit, { fixed: { good: 10 } });
  expect(parameters.weights[0]).toBe(10);
  expect(parameters.weights[1]).toBeLessThan(-4);
  await expect(fit(prank, table, merit, { fixed: { god: 1 } })).rejects.toThrow('mean "good"');
});

test('the seed alone decides the fit', async () => {
  const weightsOf = async (seed) => (await fit(prank, table, merit, { seed })).parameters.weights;
  expect(await weightsOf(1)).toEqual(await weightsOf(1));
  expect(await weightsOf(1)).not.toEqual(await weightsOf(2));
});
