import { minimize } from './minimize.js';

const bowl = ([x, y], gradient) => {
  gradient.set([2 * (x - 3), 2000 * (y + 1)]);
  return (x - 3) ** 2 + 1000 * (y + 1) ** 2;
};

test('finds the bottom of a narrow bowl', () => {
  const { point, converged } = minimize(bowl, new Float64Array(2), { tolerance: 1e-9 });
  expect(converged).toBe(true);
  expect([...point]).toEqual([expect.closeTo(3, 5), expect.closeTo(-1, 5)]);
});

test('an exact Newton step solves a quadratic at once', () => {
  const newtonStep = (_, [x, y]) => Float64Array.of(x / 2, y / 2000);
  expect(minimize(bowl, new Float64Array(2), { newtonStep })).toMatchObject({
    iterations: 1,
    value: 0,
  });
});

test('says so when it runs out of iterations', () => {
  expect(minimize(bowl, new Float64Array(2), { maxIterations: 1 }).converged).toBe(false);
});
