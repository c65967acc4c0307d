import { createRandom, mean } from '@sumwright/numerics';
import fc from 'fast-check';
import { fit, near, tableOf, toSparse } from './tables.fixture.js';
import { trees } from './trees.js';

const exact = { trees: 1, learningRate: 1, minLeaf: 1, l2: 0, rowShare: 1, columnShare: 1 };
const steps = tableOf({ x: [-2, -1, 0, 1] });

test('a stump predicts the weighted mean on either side of the midpoint', async () => {
  const options = { ...exact, leaves: 2, weights: [3, 1, 1, 1] };
  const { predict } = await fit(trees, steps, [0, 4, 20, 22], options);
  expect(predict(tableOf({ x: [-9, -0.6, -0.4, 9] }))).toEqual(near([1, 1, 21, 21]));
  expect(predict(tableOf({ x: [] }))).toEqual([]);
});

test('the least leaf and the penalty hold a tree back', async () => {
  const { predict } = await fit(trees, steps, [0, 0, 0, 8], { ...exact, minLeaf: 2, l2: 2 });
  expect(predict()).toEqual(near([1, 1, 3, 3]));
});

test('the logistic loss reaches soft targets', async () => {
  const targets = [0.1, 0.25, 0.5, 0.9];
  const { predict } = await fit(trees, steps, targets, { ...exact, loss: 'logistic', trees: 10 });
  expect(predict()).toEqual(near(targets));
});

test('a large enough tree reproduces a sum of columns, dense or sparse, across blocks', async () => {
  const cases = [fc.nat(), fc.constantFrom(1, 31, 32, 33, 1024, 1025, 2100), fc.boolean()];
  await fc.assert(
    fc.asyncProperty(...cases, async (seed, length, isSparse) => {
      const random = createRandom(seed);
      const draw = (values) => Array.from({ length }, () => values[Math.floor(random() * 5)]);
      const [x, y] = [draw([-2, -1, 0, 1, 1]), draw([0, 0, 0, 0, seed % 2 ? 0.5 : -0.5])];
      const targets = x.map((value, row) => 3 * value + y[row]);
      const table = isSparse ? toSparse(tableOf({ x, y })) : tableOf({ x, y });
      const predictions = (await fit(trees, table, targets, exact)).predict();
      expect(mean(predictions.map((value, row) => Math.abs(value - targets[row])))).toBeCloseTo(
        0,
        5,
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('the defaults learn an interaction that holds on new rows, the same each time', async () => {
  const random = createRandom(2);
  const sample = () => {
    const [x, y, noise] = [0, 1, 2].map(() => Array.from({ length: 2000 }, () => random() - 0.5));
    return [tableOf({ x, y, noise }), x.map((value, row) => Number(value * y[row] > 0))];
  };
  const [training, [table, targets]] = [sample(), sample()];
  const { predict, parameters } = await fit(trees, ...training);
  const hits = predict(table).map((value, row) => Number(Math.round(value) === targets[row]));
  expect(mean(hits)).toBeGreaterThan(0.96);
  expect((await fit(trees, ...training)).parameters).toEqual(parameters);
});

test('a row gets the same prediction alone as among many, dense or sparse', async () => {
  const random = createRandom(3);
  const draw = () => Array.from({ length: 200 }, () => (random() < 0.3 ? 0 : random() - 0.5));
  const [x, y] = [draw(), draw()];
  const targets = x.map((value, row) => value * y[row]);
  const { predict } = await fit(trees, tableOf({ x, y }), targets, { trees: 20, minLeaf: 2 });
  const alone = (form) => x.flatMap((value, row) => predict(form({ x: [value], y: [y[row]] })));
  expect(alone(tableOf)).toEqual(predict());
  expect(alone((columns) => toSparse(tableOf(columns)))).toEqual(predict());
});
