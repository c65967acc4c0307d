/** The integers from 0 up to, but without, `length`. */
export function range(length: number): Int32Array {
  const indices = new Int32Array(length);
  for (let index = 0; index < length; index++) indices[index] = index;
  return indices;
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

export function dot(left: Float64Array, right: Float64Array): number {
  let total = 0;
  for (let index = 0; index < left.length; index++) total += left[index] * right[index];
  return total;
}

/** Adds `factor` times `addend` to `target`, in place. */
export function addScaled(target: Float64Array, factor: number, addend: Float64Array): void {
  for (let index = 0; index < target.length; index++) target[index] += factor * addend[index];
}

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
