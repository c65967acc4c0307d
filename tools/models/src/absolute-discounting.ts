/**
 * Absolute discounting (Ney, Essen and Kneser 1994): each seen term gives up the same part of a
 * count, and what they give is spread evenly over the vocabulary and one unknown term.
 * `counts` has an entry for every term of the vocabulary, seen or not.
 */
export function absoluteDiscounting(counts: readonly number[]): (count: number) => number {
  const tokens = counts.reduce((sum, count) => sum + count, 0);
  const seen = counts.filter((count) => count > 0);
  const [once, twice] = [1, 2].map((times) => seen.filter((count) => count === times).length);
  const discount = once / (once + 2 * twice);
  const share = (discount * seen.length) / (counts.length + 1);
  return (count) => (Math.max(count - discount, 0) + share) / tokens;
}
