import { type Analysis, listAt, overlapFinder, positionOf, stemIndexOf } from '@sumwright/core';

/**
 * Two papers' first sentences mostly tell one fact, each in its own words, and so do two sentences
 * with the same figure. For those the cut-off is raised to a power, so that less overlap will do.
 */
const STRICTNESS = { leads: 1.2, figure: 1.6 };

/** A figure in more sentences than this is part of a name, like "Flight 990". */
const MOST_HOLDERS = 20;

/** A count or an amount. Years, days of the month and small numbers recur by chance. */
const isFigure = (stem: string) =>
  /^\d/.test(stem) && !/^(?:(?:19|20)\d\d|[12]?\d|3[01])$/.test(stem);

/** Gives the sentences that say what one sentence says, with that sentence among them. */
export function repeatFinder(analysis: Analysis, similarity: number) {
  const { stemsOf, sentencesOf } = stemIndexOf(analysis);
  const findOverlaps = overlapFinder(analysis);
  const known = new Map<number, number[]>();
  const isTelling = (stem: number) =>
    isFigure(analysis.stems.text[stem]) && listAt(sentencesOf, stem).length <= MOST_HOLDERS;
  const [ofLeads, withFigure] = [STRICTNESS.leads, STRICTNESS.figure].map(
    (power) => similarity ** power,
  );
  return (sentence: number): readonly number[] => {
    const found = known.get(sentence);
    if (found) return found;
    const repeats = [sentence];
    const own = listAt(stemsOf, sentence);
    const figures = own.filter(isTelling);
    const isLead = positionOf(analysis, sentence) === 0;
    findOverlaps(own, (other, shared) => {
      const cosine =
        shared / Math.sqrt(own.length * (stemsOf.offsets[other + 1] - stemsOf.offsets[other]));
      if (cosine <= withFigure) return;
      const isRepeat =
        cosine > similarity ||
        (cosine > ofLeads && isLead && positionOf(analysis, other) === 0) ||
        figures.some((figure) => listAt(stemsOf, other).includes(figure));
      if (isRepeat) repeats.push(other);
    });
    known.set(sentence, repeats);
    return repeats;
  };
}
