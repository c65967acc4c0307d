const BITS = 128n;
const ONE = 1n << BITS;

/** The natural logarithm of a ratio from 1 to 2, by the series of 2 artanh(x). */
function logOfRatio(numerator: bigint, denominator: bigint): bigint {
  const x = ((numerator - denominator) << BITS) / (numerator + denominator);
  const square = (x * x) >> BITS;
  let sum = 0n;
  for (let power = x, odd = 1n; power > 0n; power = (power * square) >> BITS, odd += 2n) {
    sum += power / odd;
  }
  return 2n * sum;
}

const LOG_2 = logOfRatio(2n, 1n);

/**
 * `base ** exponent` for a base of 0, or from 1 up, rounded to the nearest double as C's `pow` rounds it.
 * JavaScript's is off by one bit for about a tenth of bases, and ROUGE-W breaks ties on that bit.
 */
export function exactPower(base: number, exponent: number): number {
  if (base <= 1) return base;
  const octave = BigInt(Math.floor(base).toString(2).length - 1);
  const logOfBase = octave * LOG_2 + logOfRatio(BigInt(base * Number(ONE)), ONE << octave);
  const log = (logOfBase * BigInt(Math.round(exponent * Number(ONE)))) >> BITS;
  const rest = log % LOG_2;
  let mantissa = 0n;
  for (let term = ONE, k = 1n; term > 0n; term = ((term * rest) >> BITS) / k++) mantissa += term;
  return (Number(mantissa) / Number(ONE)) * 2 ** Number(log / LOG_2);
}
