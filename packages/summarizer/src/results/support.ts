import {
  type Analysis,
  documentDays,
  listAt,
  overlapFinder,
  type Relations,
  stemIndexOf,
} from '@sumwright/core/runtime';

/** Of each document, the relation is asked about this many sentences, from this cosine of stems. */
const ASKED = { sentences: 2, cosine: 0.25 };
/**
 * A reader follows these links unchecked, so they need far more than an even chance. Reports of other
 * days often name the same people and event as background to other news.
 */
const SAME = { oneDay: 0.9, otherDay: 0.95 };

/** Gives, for each other document that tells the same as a sentence, its best sentence; surest first. */
export function supportFinder(analysis: Analysis, relations: Relations) {
  const { stemsOf } = stemIndexOf(analysis);
  const { document } = analysis.sentences;
  const days = documentDays(analysis.documents);
  const findOverlaps = overlapFinder(analysis);
  return (sentence: number): number[] => {
    const own = listAt(stemsOf, sentence);
    const near = new Map<number, { other: number; cosine: number }[]>();
    findOverlaps(own, (other, shared) => {
      const cosine = shared / Math.sqrt(own.length * listAt(stemsOf, other).length);
      if (document[other] === document[sentence] || cosine < ASKED.cosine) return;
      const nearest = [...(near.get(document[other]) ?? []), { other, cosine }];
      nearest.sort((a, b) => b.cosine - a.cosine);
      near.set(document[other], nearest.slice(0, ASKED.sentences));
    });
    return [...near.values()]
      .map((nearest) =>
        nearest
          .map(({ other }) => relations.linkBetween(sentence, other))
          .reduce((best, link) => (link.same > best.same ? link : best)),
      )
      .filter(({ same, sentence: other }) => {
        const isOneDay = days[document[other]] === days[document[sentence]];
        return same >= (isOneDay ? SAME.oneDay : SAME.otherDay);
      })
      .sort((a, b) => b.same - a.same || a.sentence - b.sentence)
      .map((link) => link.sentence);
  };
}
