import {
  type Analysis,
  Candidate,
  type Choice,
  type Explanation,
  type Relations,
  type Units,
  unitsOf,
  type Weights,
  weightsAs,
  WordClass,
} from '@sumwright/core/runtime';
import { supportFinder } from './support.js';

const MOST_PHRASES = 6;
const MOST_CITATIONS = 10;

/** `ranked` is in the order of selection: a phrase counts for the first sentence that had it. */
export function explain(
  analysis: Analysis,
  ranked: readonly Choice[],
  weights: Weights,
  relations: Relations,
) {
  const units = unitsOf(analysis, weights.unit === 'sentence' ? 'word' : weights.unit);
  const values = weightsAs(analysis, weights, units.unit);
  const covered = new Uint8Array(units.count);
  const supportOf = supportFinder(analysis, relations);
  const cite = (sentences: readonly number[]) =>
    sentences.slice(0, MOST_CITATIONS).map((sentence) => {
      const { document, spans } = new Candidate(analysis, sentence);
      return { document: analysis.documents[document].id, spans };
    });
  const explanations = new Map<Candidate, Explanation>();
  for (const { candidate } of ranked) {
    const phrases = phrasesOf(analysis, candidate, units, (id) => (covered[id] ? 0 : values[id]));
    for (const id of candidate.idsOf(units)) covered[id] = 1;
    const conflicts = relations.conflictsOf(candidate.sentence);
    const support = supportOf(candidate.sentence).filter((other) => !conflicts.includes(other));
    explanations.set(candidate, {
      phrases,
      support: cite(support),
      conflicts: cite(conflicts),
      sources: { count: support.length + 1, of: analysis.documents.length },
    });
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
