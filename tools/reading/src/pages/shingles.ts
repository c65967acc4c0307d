/** Texts are compared by their runs of four words, as in the article-extraction benchmark. */
export const SHINGLE = 4;

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];

export const shinglesOf = (words: readonly string[]): string[] =>
  words
    .slice(0, Math.max(1, words.length - SHINGLE + 1))
    .map((_, at) => words.slice(at, at + SHINGLE).join(' '));

export function countsOf(items: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** How many of the shingles are left in `counts`, from which they are then taken. */
export function take(counts: Map<string, number>, shingles: readonly string[]): number {
  return shingles.filter((shingle) => {
    const left = counts.get(shingle) ?? 0;
    if (left > 0) counts.set(shingle, left - 1);
    return left > 0;
  }).length;
}
