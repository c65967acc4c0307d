import type { Analysis } from '@sumwright/core';
import { descendingOrder } from '@sumwright/numerics';
import type { Communities } from './communities.js';
import { nearestPairs, type Pair } from './neighbours.js';
import { type Group, PairFeatures } from './pair-features.js';

/** Gives, for each pair of groups, the chance that they are one story. */
export type PairJudge = (
  table: Record<string, number[]>,
  pairs: readonly Pair[],
  groups: readonly Group[],
) => ArrayLike<number>;

/** Each round may double a story's size, so this is room for any cluster. */
const MOST_ROUNDS = 20;

/**
 * The judge has seen few stories of more documents than this, and a large group's centroid is a little
 * like everything. So that it does not swallow a whole archive, it takes only what is clearly similar.
 */
const LARGE = { documents: 30, similarity: 0.4 };

/**
 * Community detection also cuts a single story, into its days or its aspects. This joins the
 * groups that are one story, the surest pairs first, in rounds.
 */
export function merged(
  analysis: Analysis,
  communities: Communities,
  judge: PairJudge,
  least: number,
) {
  if (communities.groups.length === 1) return communities.groups;
  const features = new PairFeatures(analysis, communities);
  let groups = communities.groups.map((members) => features.groupOf(members));
  for (let round = 0; round < MOST_ROUNDS && groups.length > 1; round++) {
    const pairs = nearestPairs(groups.map(({ centroid }) => centroid));
    if (pairs.length === 0) break;
    const chances = judge(features.tableOf(groups, pairs), pairs, groups);
    const into = new Map<number, number>();
    const sizes = groups.map(({ members }) => members.length);
    const isDecided = new Uint8Array(groups.length);
    for (const at of descendingOrder(chances)) {
      if (chances[at] < least) break;
      const { one, other } = pairs[at];
      const [small, large] =
        groups[one].members.length < groups[other].members.length ? [one, other] : [other, one];
      const size = sizes[small] + sizes[large];
      if (size > LARGE.documents && pairs[at].similarity < LARGE.similarity) continue;
      // A group joins only its likeliest partner. If that one has moved, it waits for the next round.
      if (!isDecided[small] && (into.get(large) ?? large) === large) {
        into.set(small, large).set(large, large);
        sizes[large] = size;
      }
      isDecided[small] = isDecided[large] = 1;
    }
    if (into.size === 0) break;
    const members = groups.map((): number[] => []);
    groups.forEach((group, at) =>
      group.members.forEach((member) => members[into.get(at) ?? at].push(member)),
    );
    groups = groups.flatMap((group, at) =>
      members[at].length === 0 ? [] : into.has(at) ? features.groupOf(members[at]) : group,
    );
  }
  return groups.map(({ members }) => members);
}
