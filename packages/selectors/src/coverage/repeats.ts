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

/** Beside this many sentences, a loose repeat is little loss, and only the closest are looked into. */
const LONG = { sentences: 12, doubt: 1.2 };
/** The relation is asked about this many of the nearest. */
const MOST_ASKED = 2;

interface Neighbour {
  readonly other: number;
  readonly cosine: number;
}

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
  const known = new Map<number, { close: number[]; doubtful: Neighbour[] }>();

  function neighboursOf(sentence: number) {
    const found = known.get(sentence);
    if (found) return found;
    const close = [sentence];
    const doubtful: Neighbour[] = [];
    const own = listAt(stemsOf, sentence);
    findOverlaps(own, (other, shared) => {
      const cosine =
        shared / Math.sqrt(own.length * (stemsOf.offsets[other + 1] - stemsOf.offsets[other]));
      if (cosine > similarity) close.push(other);
      else if (cosine > Math.pow(similarity, DOUBT) && other !== sentence)
        doubtful.push({ other, cosine });
    });
    known.set(sentence, { close, doubtful });
    return { close, doubtful };
  }

  return {
    closeTo: (sentence) => neighboursOf(sentence).close,
    retells(sentence, others) {
      const least = others.size < LONG.sentences ? 0 : Math.pow(similarity, LONG.doubt);
      return neighboursOf(sentence)
        .doubtful.filter(({ other, cosine }) => cosine > least && others.has(other))
        .sort((a, b) => b.cosine - a.cosine)
        .slice(0, MOST_ASKED)
        .some(({ other }) => {
          const link = relations?.linkBetween(sentence, other);
          return !!link && link.same + link.conflict >= ONE_MATTER;
        });
    },
  };
}
