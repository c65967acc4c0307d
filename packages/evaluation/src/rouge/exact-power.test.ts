import { exactPower } from './exact-power.js';

// Printed by Perl, whose power operator is C's.
test.each([
  [9, 1.2, 13.966610165238235],
  [21, 1.2, 38.60674203230342],
  [2, 1.5, 2.8284271247461903],
  [13, 2.3, 364.8124997072468],
  [4, 1.5, 8],
  [7, 2, 49],
  [0, 1.2, 0],
])('%d to the power %d is %d', (base, exponent, power) => {
  expect(exactPower(base, exponent)).toBe(power);
});
