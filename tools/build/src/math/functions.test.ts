import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import * as ours from './functions.js';

/** This context's `Math` has our functions already. */
const engine: Math = runInNewContext('Math');
const SPECIAL = [NaN, Infinity, -Infinity, 0, 1, -1, -2, Number.MIN_VALUE, Number.MAX_VALUE];

function expectNear(actual: number, expected: number, bits: number) {
  if (!Number.isFinite(expected)) return expect(actual).toBe(expected);
  const allowed = Math.max(Math.abs(expected) * Number.EPSILON * bits, Number.MIN_VALUE);
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(allowed);
}

test.each(['exp', 'log', 'log1p', 'log2'] as const)(
  "%s is the engine's to the last bits",
  (name) => {
    const check = (x: number) => expectNear(ours[name](x), engine[name](x), 2);
    const spread = fc.integer().map((n) => n / 2_900_000);
    SPECIAL.forEach(check);
    fc.assert(fc.property(fc.oneof(fc.double(), spread), check), { seed: 1, numRuns: 2000 });
  },
);

test("pow is the engine's to 14 digits", () => {
  const base = fc.nat(10_000).map((n) => n / 100);
  const exponent = fc.integer({ min: -40, max: 40 }).map((n) => n / 10);
  const check = (x: number, y: number) => expectNear(ours.pow(x, y), engine.pow(x, y), 40);
  fc.assert(fc.property(base, exponent, check), { seed: 1, numRuns: 2000 });
});

test('powers of two and of ten are exact', () => {
  for (const exponent of [-1022, -3, 0, 29, 1023]) {
    expect(ours.log2(ours.pow(2, exponent))).toBe(exponent);
  }
  expect([ours.pow(10, 22), ours.pow(10, -3), ours.pow(-2, 3)]).toEqual([1e22, 0.001, -8]);
});
