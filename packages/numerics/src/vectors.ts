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
