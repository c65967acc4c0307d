import { topIndices } from '@sumwright/numerics';
import { type Profile, similarity } from './profiles.js';

export interface Pair {
  readonly one: number;
  readonly other: number;
  readonly similarity: number;
}

/** A stem leads only to so many of the profiles in which it weighs most, which keeps time linear. */
const MOST_HOLDERS = 32;
const NEIGHBOURS = 12;

/** Each profile with its nearest others, each pair once. Among a few, that is every pair. */
export function nearestPairs(profiles: readonly Profile[]): Pair[] {
  const candidatesOf =
    profiles.length <= NEIGHBOURS + 1 ? () => [...profiles.keys()] : finderOf(profiles);
  const pairs = new Map<number, Pair>();
  profiles.forEach((profile, at) => {
    for (const near of candidatesOf(at)) {
      const [one, other] = [Math.min(at, near), Math.max(at, near)];
      const key = one * profiles.length + other;
      if (one !== other && !pairs.has(key))
        pairs.set(key, { one, other, similarity: similarity(profile, profiles[near]) });
    }
  });
  return [...pairs.values()];
}

function finderOf(profiles: readonly Profile[]): (profile: number) => number[] {
  const holders = new Map<number, { profile: number; weight: number }[]>();
  profiles.forEach(({ terms }, profile) => {
    for (const [stem, weight] of terms)
      (holders.get(stem) ?? holders.set(stem, []).get(stem))?.push({ profile, weight });
  });
  for (const list of holders.values())
    list.sort((a, b) => b.weight - a.weight).splice(MOST_HOLDERS);
  const products = new Float64Array(profiles.length);
  return (at) => {
    const found: number[] = [];
    for (const [stem, own] of profiles[at].terms) {
      for (const { profile, weight } of holders.get(stem) ?? []) {
        if (products[profile] === 0) found.push(profile);
        products[profile] += own * weight;
      }
    }
    const scores = found.map((profile) => products[profile]);
    for (const profile of found) products[profile] = 0;
    return Array.from(topIndices(scores, NEIGHBOURS + 1), (place) => found[place]);
  };
}
