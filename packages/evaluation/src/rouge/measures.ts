import { ngramMatcher, skipBigramMatcher } from './gram-matcher.js';
import type { Matcher } from './overlap.js';
import { subsequenceMatcher } from './subsequence-matcher.js';

export interface Measure {
  readonly matcher: Matcher;
  /** Overlaps are lengths raised to this power, which a score undoes. */
  readonly power: number;
}

/** The measure that the script prints under this name, if there is one. */
export function measureNamed(name: string): Measure | undefined {
  const { size, plain, weight, unigrams, gap } =
    /^ROUGE-(?:(?<size>[1-9]\d*)|(?<plain>L)|W-(?<weight>[\d.]+)|S(?<unigrams>U)?(?<gap>\d+|\*))$/.exec(
      name,
    )?.groups ?? {};
  if (size) return { matcher: ngramMatcher(Number(size)), power: 1 };
  if (plain) return { matcher: subsequenceMatcher(), power: 1 };
  if (Number(weight) > 0) {
    return { matcher: subsequenceMatcher(Number(weight)), power: Number(weight) };
  }
  if (!gap) return undefined;
  return { matcher: skipBigramMatcher(gap === '*' ? Infinity : Number(gap), !!unigrams), power: 1 };
}
