import { countsOf, SHINGLE, shinglesOf, take, wordsOf } from './shingles.js';

/** Each character of Chinese or Japanese counts as a word. */
const tokensOf = (text: string) =>
  wordsOf(
    text
      .toLowerCase()
      .replace(/[\u00ad\u200b]/g, '')
      .replace(/[\u3040-\u9fff]/g, ' $& '),
  );

/** Which of a page's blocks are in its article, and what share of the article they hold. */
export function labelsOf(blocks: readonly string[], article: string) {
  const wanted = shinglesOf(tokensOf(article));
  const left = countsOf(wanted);
  const known = new Set(wanted);
  const words = blocks.map(tokensOf);
  const labels = blocks.map(() => false);
  let found = 0;
  // Long blocks go first, so that a pull quote does not take its paragraph's place.
  for (const at of [...blocks.keys()].sort((a, b) => words[b].length - words[a].length)) {
    if (words[at].length < SHINGLE) break;
    const shingles = shinglesOf(words[at]);
    labels[at] = 2 * shingles.filter((shingle) => left.get(shingle)).length >= shingles.length;
    if (labels[at]) found += take(left, shingles);
  }
  // A shorter block is in the article if it runs into its neighbours as it does there.
  words.forEach((own, at) => {
    if (own.length === 0 || own.length >= SHINGLE) return;
    const before = words.slice(Math.max(0, at - SHINGLE), at).flat();
    const after = words.slice(at + 1, at + SHINGLE).flat();
    const runs = [[...before, ...own].slice(-SHINGLE), [...own, ...after].slice(0, SHINGLE)];
    labels[at] = runs.some((run) => known.has(run.join(' ')));
  });
  return { labels, coverage: found / wanted.length };
}
