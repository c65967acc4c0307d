import {
  type Analysis,
  listAt,
  overlapFinder,
  type Relations,
  stemIndexOf,
} from '@sumwright/core/runtime';

/** From this chance that two sentences tell one matter, a summary takes only one of them. */
const ONE_MATTER = 0.7;
/** It is asked down to this power of `similarity`, so never when that is 1. */
const DOUBT = 1.55;

export interface RepeatFinder {
  /** The sentences whose cosine of content stems with one is above `similarity`, and that one. */
  closeTo(sentence: number): readonly number[];
  /** Whether it tells the same as one of some others, by the relation. Costly: ask it of few. */
  retells(sentence: number, others: ReadonlySet<number>): boolean;
}

/** Where the cosine falls a little short of `similarity`, the relation decides what is a repeat. */
export function repeatFinder(
  analysis: Analysis,
  relations: Relations | undefined,
  similarity: number,
): RepeatFinder {
  const { stemsOf } = stemIndexOf(analysis);
  const findOverlaps = overlapFinder(analysis);
  const known = new Map<number, { close: number[]; doubtful: number[] }>();

  function neighboursOf(sentence: number) {
    const found = known.get(sentence);
    if (found) return found;
    const [close, doubtful]: number[][] = [[sentence], []];
    const own = listAt(stemsOf, sentence);
    findOverlaps(own, (other, shared) => {
      const cosine =
        shared / Math.sqrt(own.length * (stemsOf.offsets[other + 1] - stemsOf.offsets[other]));
      if (cosine > similarity) close.push(other);
      else if (cosine > Math.pow(similarity, DOUBT) && other !== sentence) doubtful.push(other);
    });
    known.set(sentence, { close, doubtful });
    return { close, doubtful };
  }

  return {
    closeTo: (sentence) => neighboursOf(sentence).close,
    retells: (sentence, others) =>
      neighboursOf(sentence).doubtful.some((other) => {
        const link = others.has(other) ? relations?.linkBetween(sentence, other) : undefined;
        return !!link && link.same + link.conflict >= ONE_MATTER;
      }),
  };
}
