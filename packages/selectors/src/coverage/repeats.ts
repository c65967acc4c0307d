import {
  type Analysis,
  documentDays,
  listAt,
  overlapFinder,
  positionOf,
  stemIndexOf,
} from '@sumwright/core/runtime';

/**
 * Two papers' first sentences mostly tell one fact, each in its own words, and so do two sentences
 * with the same figure. For those the cut-off is raised to a power, so that less overlap will do.
 * Rivals are sentences of different documents of one day, or without dates.
 */
const STRICTNESS = { leads: 1.2, rivals: 1.25, rivalLeads: 1.55, figure: 1.6 };

/** A figure in more sentences than this is part of a name, like "Flight 990". */
const MOST_HOLDERS = 20;

/** A count or an amount. Years, days of the month and small numbers recur by chance. */
const isFigure = (stem: string) =>
  /^\d/.test(stem) && !/^(?:(?:19|20)\d\d|[12]?\d|3[01])$/.test(stem);

/**
 * Gives the sentences that say what one sentence says, with that sentence among them. Rivals are
 * judged strictly only if the input `isAmple`: otherwise what is left in their place says less.
 */
export function repeatFinder(analysis: Analysis, similarity: number, isAmple: boolean) {
  const { stemsOf, sentencesOf } = stemIndexOf(analysis);
  const findOverlaps = overlapFinder(analysis);
  const known = new Map<number, number[]>();
  const isTelling = (stem: number) =>
    isFigure(analysis.stems.text[stem]) && listAt(sentencesOf, stem).length <= MOST_HOLDERS;
  const withFigure = similarity ** STRICTNESS.figure;
  const { document } = analysis.sentences;
  const days = documentDays(analysis.documents);
  function cutOffFor(one: number, other: number): number {
    const areLeads = positionOf(analysis, one) === 0 && positionOf(analysis, other) === 0;
    const [first, second] = [document[one], document[other]];
    if (isAmple && first !== second && days[first] === days[second]) {
      return similarity ** (areLeads ? STRICTNESS.rivalLeads : STRICTNESS.rivals);
    }
    return areLeads ? similarity ** STRICTNESS.leads : similarity;
  }
  return (sentence: number): readonly number[] => {
    const found = known.get(sentence);
    if (found) return found;
    const repeats = [sentence];
    const own = listAt(stemsOf, sentence);
    const figures = own.filter(isTelling);
    findOverlaps(own, (other, shared) => {
      const cosine =
        shared / Math.sqrt(own.length * (stemsOf.offsets[other + 1] - stemsOf.offsets[other]));
      if (cosine <= withFigure) return;
      const isRepeat =
        cosine > cutOffFor(sentence, other) ||
        figures.some((figure) => listAt(stemsOf, other).includes(figure));
      if (isRepeat) repeats.push(other);
    });
    known.set(sentence, repeats);
    return repeats;
  };
}
