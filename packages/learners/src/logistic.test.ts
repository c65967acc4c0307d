import { createRandom } from '@sumwright/numerics';
import { logistic } from './logistic.js';
import { fit, near, tableOf, toSparse } from './tables.fixture.js';

describe.each([
  ['Newton', 40],
  ['L-BFGS', 0],
])('by %s', (_, newtonColumns) => {
  test('one indicator gets the log odds ratio', async () => {
    const { parameters, predict } = await fit(
      logistic,
      tableOf({ x: [0, 0, 1, 1] }),
      [0, 1, 0, 1],
      {
        weights: [3, 1, 1, 4],
        l2: 1e-9,
        newtonColumns,
      },
    );
    expect([parameters.bias, ...parameters.weights]).toEqual(near([Math.log(1 / 3), Math.log(12)]));
    expect(predict()).toEqual(near([0.25, 0.25, 0.8, 0.8]));
  });

  test('the penalty balances the residuals of separable rows', async () => {
    const options = { l2: 2, newtonColumns };
    const { parameters, predict } = await fit(logistic, tableOf({ x: [-1, 1] }), [0, 1], options);
    const [low, high] = predict();
    expect(2 * parameters.weights[0]).toBeCloseTo(low + (1 - high), 4);
  });

  test('units, storage and empty columns change nothing', async () => {
    const random = createRandom(1);
    const x = Array.from({ length: 200 }, () => (random() < 0.5 ? 0 : random()));
    const y = x.map(random);
    const targets = x.map((value, row) => Number(random() < (value + y[row]) / 2));
    const plain = await fit(logistic, tableOf({ x, y }), targets);
    const other = tableOf({
      x: x.map((v) => v * 1e6),
      y: y.map((v) => v / 1e6),
      z: x.map(() => 0),
    });
    const rescaled = await fit(logistic, toSparse(other), targets, { newtonColumns });
    expect(rescaled.predict()).toEqual(near(plain.predict()));
  });

  test('targets that never vary give that constant', async () => {
    const { predict } = await fit(logistic, tableOf({ x: [1, 2, 3] }), [1, 1, 1], {
      newtonColumns,
    });
    expect(predict()).toEqual(near([1, 1, 1]));
  });
});

test('refuses targets that are not probabilities, and an empty table', async () => {
  await expect(fit(logistic, tableOf({ x: [1] }), [2])).rejects.toThrow('from 0 to 1');
  await expect(fit(logistic, tableOf({ x: [] }), [])).rejects.toThrow('nothing to learn');
});
