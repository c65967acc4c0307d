import {
  type Analysis,
  Candidate,
  type Choice,
  type Explanation,
  listAt,
  overlapFinder,
  stemIndexOf,
  type Units,
  unitsOf,
  type Weights,
  weightsAs,
  WordClass,
} from '@sumwright/core/runtime';

const MOST_PHRASES = 6;
const MOST_SUPPORT = 10;
/** Two sentences say the same from this cosine of their sets of content stems. */
const SAME = 0.45;

/** `ranked` is in the order of selection: a phrase counts for the first sentence that had it. */
export function explain(analysis: Analysis, ranked: readonly Choice[], weights: Weights) {
  const units = unitsOf(analysis, weights.unit === 'sentence' ? 'word' : weights.unit);
  const values = weightsAs(analysis, weights, units.unit);
  const covered = new Uint8Array(units.count);
  const supportOf = supportFinder(analysis);
  const explanations = new Map<Candidate, Explanation>();
  for (const { candidate } of ranked) {
    const phrases = phrasesOf(analysis, candidate, units, (id) => (covered[id] ? 0 : values[id]));
    for (const id of candidate.idsOf(units)) covered[id] = 1;
    explanations.set(candidate, { phrases, support: supportOf(candidate) });
  }
  return explanations;
}

function phrasesOf(
  analysis: Analysis,
  candidate: Candidate,
  { offsets, ids, firstToken, lastToken }: Units,
  weightOf: (id: number) => number,
): Explanation['phrases'] {
  const isContent = (token: number) =>
    analysis.words.class[analysis.tokens.word[token]] === WordClass.CONTENT;
  const found = new Map<number, { from: number; to: number; weight: number }>();
  for (let at = offsets[candidate.sentence]; at < offsets[candidate.sentence + 1]; at++) {
    const [id, from, to] = [ids[at], firstToken[at], lastToken[at] + 1];
    const isKept = candidate.ranges.some(([start, end]) => start <= from && to <= end);
    const isPhrase = isContent(from) && isContent(to - 1);
    if (isKept && isPhrase && weightOf(id) > 0 && !found.has(id)) {
      found.set(id, { from, to, weight: weightOf(id) });
    }
  }
  // A pair comes before the single words inside it, which then add nothing to read.
  const worth = ({ from, to, weight }: { from: number; to: number; weight: number }) =>
    weight * Math.min(to - from, 2);
  const shown: { from: number; to: number; weight: number }[] = [];
  for (const phrase of [...found.values()].sort((a, b) => worth(b) - worth(a))) {
    if (shown.length === MOST_PHRASES) break;
    if (shown.every(({ from, to }) => phrase.to <= from || to <= phrase.from)) shown.push(phrase);
  }
  return shown
    .sort((a, b) => b.weight - a.weight)
    .map(({ from, to, weight }) => ({
      phrase: new Candidate(analysis, candidate.sentence, [[from, to]]).text,
      weight,
    }));
}

function supportFinder(analysis: Analysis): (candidate: Candidate) => Explanation['support'] {
  const { stemsOf } = stemIndexOf(analysis);
  const { document } = analysis.sentences;
  const findOverlaps = overlapFinder(analysis);
  return (candidate) => {
    const own = listAt(stemsOf, candidate.sentence);
    const closest = new Map<number, { sentence: number; cosine: number }>();
    findOverlaps(own, (sentence, shared) => {
      const cosine = shared / Math.sqrt(own.length * listAt(stemsOf, sentence).length);
      const best = closest.get(document[sentence])?.cosine ?? SAME;
      if (document[sentence] !== candidate.document && cosine > best) {
        closest.set(document[sentence], { sentence, cosine });
      }
    });
    return [...closest.values()]
      .sort((a, b) => b.cosine - a.cosine || a.sentence - b.sentence)
      .slice(0, MOST_SUPPORT)
      .map(({ sentence }) => ({
        document: analysis.documents[document[sentence]].id,
        spans: new Candidate(analysis, sentence).spans,
      }));
  };
}
