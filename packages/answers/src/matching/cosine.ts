/** Of vectors of length 1. Four sums at once run twice as fast as one. */
export function cosine(left: Float32Array, right: Float32Array): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let at = 0;
  for (; at + 3 < left.length; at += 4) {
    a += left[at] * right[at];
    b += left[at + 1] * right[at + 1];
    c += left[at + 2] * right[at + 2];
    d += left[at + 3] * right[at + 3];
  }
  for (; at < left.length; at++) a += left[at] * right[at];
  return a + b + c + d;
}
