import { fScore, type RougeScore, share } from './rouge/overlap.js';

/** For each gold keyword, in how many references it appears. */
export type KeywordPyramid = ReadonlyMap<string, number>;

/**
 * Hong and Nenkova 2014, section 3: a gold keyword is a content word of the input that a reference
 * uses too, unstemmed.
 */
export function keywordPyramid(
  contentWords: ReadonlySet<string>,
  references: readonly Iterable<string>[],
): KeywordPyramid {
  const tiers = new Map<string, number>();
  for (const reference of references) {
    for (const word of new Set(reference)) {
      if (contentWords.has(word)) tiers.set(word, (tiers.get(word) ?? 0) + 1);
    }
  }
  return tiers;
}

/** The size of G_i: the keywords of at least `level` references. */
export const goldSize = (pyramid: KeywordPyramid, level: number): number =>
  [...pyramid.values()].filter((tier) => tier >= level).length;

/** Scores distinct keywords against G_i, where i is `level` (section 8.1). */
export function keywordScore(
  keywords: readonly string[],
  pyramid: KeywordPyramid,
  level: number,
): RougeScore {
  const hits = keywords.filter((word) => (pyramid.get(word) ?? 0) >= level).length;
  const recall = share(hits, goldSize(pyramid, level));
  const precision = share(hits, keywords.length);
  return { recall, precision, f: fScore(recall, precision, 0.5) };
}

/** The weight of the first `top` keywords, as a share of the most that so many can have (section 8.2). */
export function pyramidScore(keywords: readonly string[], pyramid: KeywordPyramid, top: number) {
  const weigh = (tiers: number[]) => tiers.slice(0, top).reduce((sum, tier) => sum + tier, 0);
  const best = weigh([...pyramid.values()].sort((a, b) => b - a));
  return share(weigh(keywords.map((word) => pyramid.get(word) ?? 0)), best);
}
