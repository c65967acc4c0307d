import {
  type Analysis,
  listAt,
  overlapFinder,
  type Relations,
  stemIndexOf,
} from '@sumwright/core/runtime';

/** From this chance that two sentences tell one matter, a summary takes only one of them. */
const ONE_MATTER = 0.5;
/** The relation is asked about this many of the sentences whose cosine leaves it open. */
const MOST_ASKED = 6;

/**
 * Gives the sentences that repeat one, with that one among them: those whose cosine of content stems
 * is above `similarity` and, down to its square, those that the relation finds to tell the same.
 */
export function repeatFinder(
  analysis: Analysis,
  relations: Relations | undefined,
  similarity: number,
) {
  const { stemsOf } = stemIndexOf(analysis);
  const findOverlaps = overlapFinder(analysis);
  const known = new Map<number, number[]>();
  return (sentence: number): readonly number[] => {
    const found = known.get(sentence);
    if (found) return found;
    const repeats = [sentence];
    const doubtful: { other: number; cosine: number }[] = [];
    const own = listAt(stemsOf, sentence);
    findOverlaps(own, (other, shared) => {
      const cosine =
        shared / Math.sqrt(own.length * (stemsOf.offsets[other + 1] - stemsOf.offsets[other]));
      if (cosine > similarity) repeats.push(other);
      else if (cosine > similarity ** 2) doubtful.push({ other, cosine });
    });
    for (const { other } of doubtful.sort((a, b) => b.cosine - a.cosine).slice(0, MOST_ASKED)) {
      const link = relations?.linkBetween(sentence, other);
      if (link && link.same + link.conflict >= ONE_MATTER) repeats.push(other);
    }
    known.set(sentence, repeats);
    return repeats;
  };
}
