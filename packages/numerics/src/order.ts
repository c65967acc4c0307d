import { range } from './vectors.js';

const byDescendingValue = (values: ArrayLike<number>) => (left: number, right: number) =>
  values[right] - values[left] || left - right;

/** The indices of `values`, greatest value first; equal values keep their order. */
export function descendingOrder(values: ArrayLike<number>): Int32Array {
  return range(values.length).sort(byDescendingValue(values));
}

/** Up to this many, keeping the best so far in order beats a sort. */
const FEW = 64;

function topFew(values: ArrayLike<number>, count: number): Int32Array {
  const top = new Int32Array(count);
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (index >= count && !(value > values[top[count - 1]])) continue;
    let place = Math.min(index, count - 1);
    for (; place > 0 && value > values[top[place - 1]]; place--) top[place] = top[place - 1];
    top[place] = index;
  }
  return top;
}

/** The first `count` indices of `descendingOrder`, without ordering the rest. */
export function topIndices(values: ArrayLike<number>, count: number): Int32Array {
  if (count >= values.length) return descendingOrder(values);
  if (count <= 0) return new Int32Array(0);
  if (count <= FEW) return topFew(values, count);
  // The native sort of plain numbers is many times faster than any sort with a comparator.
  const ascending = new Float64Array(values).sort();
  const least = ascending[values.length - count];
  let tiesLeft = ascending.lastIndexOf(least) - (values.length - count) + 1;
  const top = new Int32Array(count);
  for (let index = 0, size = 0; index < values.length; index++) {
    if (values[index] > least || (values[index] === least && tiesLeft-- > 0)) top[size++] = index;
  }
  return top.sort(byDescendingValue(values));
}

/** Each value's rank, from 1 for the least; equal values share the mean of their ranks. */
export function ranks(values: ArrayLike<number>): Float64Array {
  const order = descendingOrder(values);
  const result = new Float64Array(order.length);
  for (let first = 0; first < order.length;) {
    let end = first + 1;
    while (end < order.length && values[order[end]] === values[order[first]]) end++;
    const rank = order.length - (first + end - 1) / 2;
    for (; first < end; first++) result[order[first]] = rank;
  }
  return result;
}
