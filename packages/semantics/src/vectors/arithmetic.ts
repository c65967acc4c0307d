/** Apart from those of numerics, which stay fast by seeing only 64-bit arrays. */
export function addWeighted(sum: Float32Array, weight: number, vector: Float32Array): void {
  for (let at = 0; at < sum.length; at++) sum[at] += weight * vector[at];
}

/** In place. Zeros stay zeros. */
export function toUnitLength(vector: Float32Array): Float32Array {
  let squares = 0;
  for (let at = 0; at < vector.length; at++) squares += vector[at] * vector[at];
  const scale = squares > 0 ? 1 / Math.sqrt(squares) : 0;
  for (let at = 0; at < vector.length; at++) vector[at] *= scale;
  return vector;
}
