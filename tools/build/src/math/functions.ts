/**
 * JavaScript leaves the last bit of these functions to the engine, and engines differ: Node 20 and
 * Chromium do on a tenth of all arguments of `Math.exp`. These use only arithmetic, which is the
 * same everywhere. `exp` and `log` follow the method and the coefficients of Sun's fdlibm.
 */

/** ln 2 in two parts. The first has so few bits that its multiples are exact. */
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

/** The coefficients of the two polynomials, from the lowest power. */
const E1 = 0.16666666666666602;
const E2 = -0.0027777777777015593;
const E3 = 0.00006613756321437934;
const E4 = -0.0000016533902205465252;
const E5 = 4.1381367970572385e-8;
const L1 = 0.6666666666666735;
const L2 = 0.3999999999940942;
const L3 = 0.2857142874366239;
const L4 = 0.22222198432149784;
const L5 = 0.1818357216161805;
const L6 = 0.15313837699209373;
const L7 = 0.14798198605116586;

const SMALLEST_NORMAL = 2.2250738585072014e-308;
const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

const MOST = 540;
/** From 2 to the power of -MOST, up to that of MOST. */
const POWERS = /* @__PURE__ */ (() => {
  const powers = new Float64Array(2 * MOST + 1).fill(1);
  for (let step = 1; step <= MOST; step++) {
    powers[MOST + step] = powers[MOST + step - 1] * 2;
    powers[MOST - step] = powers[MOST - step + 1] / 2;
  }
  return powers;
})();

/** `x` times 2 to the power of `exponent`, in two steps, since that power may be out of range. */
const scaled = (x: number, exponent: number) =>
  x * POWERS[MOST + (exponent >> 1)] * POWERS[MOST + exponent - (exponent >> 1)];

/** The exponent of the power of two that is nearest to a positive number, by ratio. */
function exponentOf(x: number): number {
  const lift = x < SMALLEST_NORMAL ? 54 : 0;
  bits.setFloat64(0, x * POWERS[MOST + lift]);
  // The addend carries into the exponent from a mantissa of √2 up.
  return ((bits.getInt32(0) + 0x95f64) >> 20) - 1023 - lift;
}

export function exp(x: number): number {
  if (x > 710) return Infinity;
  if (x < -746) return 0;
  if (x === 1) return Math.E;
  const doublings = Math.floor(x * Math.LOG2E + 0.5) | 0;
  const high = x - doublings * LN2_HIGH;
  const low = doublings * LN2_LOW;
  const rest = high - low;
  const square = rest * rest;
  const c = rest - square * (E1 + square * (E2 + square * (E3 + square * (E4 + square * E5))));
  return scaled(1 - (low - (rest * c) / (2 - c) - high), doublings);
}

export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? x : NaN;
  const exponent = exponentOf(x);
  const f = scaled(x, -exponent) - 1;
  const s = f / (2 + f);
  const s2 = s * s;
  const s4 = s2 * s2;
  const tail = s2 * (L1 + s4 * (L3 + s4 * (L5 + s4 * L7))) + s4 * (L2 + s4 * (L4 + s4 * L6));
  const half = 0.5 * f * f;
  const low = exponent * LN2_LOW;
  // Far from 1, the first form loses less.
  const shortfall = f > 0.38 || f < -0.29 ? half - (s * (half + tail) + low) : s * (f - tail) - low;
  return exponent * LN2_HIGH - (shortfall - f);
}

/** Exact for a power of two. */
export function log2(x: number): number {
  const exponent = x > 0 && x < Infinity ? exponentOf(x) : 0;
  return exponent + log(scaled(x, -exponent)) * Math.LOG2E;
}

/** The quotient makes up for what rounding `1 + x` loses (Goldberg 1991, theorem 4). */
export function log1p(x: number): number {
  const sum = 1 + x;
  return sum === 1 || sum === Infinity ? x : log(sum) * (x / (sum - 1));
}

export function pow(base: number, exponent: number): number {
  if (!Number.isInteger(exponent)) return exp(exponent * log(base));
  let product = 1;
  for (let left = Math.abs(exponent), square = base; left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) product *= square;
    square *= square;
  }
  return exponent < 0 ? 1 / product : product;
}
