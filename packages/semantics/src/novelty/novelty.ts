import {
  type Analysis,
  defineAnnotator,
  listAt,
  type Novelty,
  overlapFinder,
  project,
  stemIndexOf,
  unitsOf,
} from '@sumwright/core/runtime';
import { contradicts, outcomesOf } from './opposites.js';

/** From this share of its content stems in one seen sentence, a sentence is that one reworded. */
const REWORDED = 0.6;
/** From this share of its pairs of stems in the seen text, a sentence is pieced together from it. */
const PIECED = 0.8;

export const novelty = defineAnnotator({
  name: 'novelty',
  description: 'How much of each sentence the seen text holds, and whether it tells nothing new.',
  uses: ['seen'],
  annotate({ analysis, seen }): Novelty {
    const overlap = new Float32Array(analysis.sentences.count);
    const told = new Uint8Array(analysis.sentences.count);
    if (seen.length === 0) return { overlap, told };
    const isSeen = new Uint8Array(unitsOf(analysis, 'ngram').count);
    const compare = sentenceComparer(analysis, { overlap, told });
    for (const earlier of seen) {
      const ids = project(earlier, analysis, 'ngram');
      for (const id of ids) if (id >= 0) isSeen[id] = 1;
      compare(earlier, ids);
    }
    markPieced(analysis, isSeen, told);
    return { overlap, told };
  },
});

/** A changed figure, a "not" or an opposite outcome makes news of a sentence that is otherwise the same. */
function sentenceComparer(analysis: Analysis, { overlap, told }: Novelty) {
  const { stemsOf } = stemIndexOf(analysis);
  const findOverlaps = overlapFinder(analysis);
  const isFigure = analysis.stems.text.map((stem) => /^\p{N}/u.test(stem));
  const outcomes = outcomesOf(analysis);
  return (earlier: Analysis, ids: Int32Array) => {
    const outcomesEarlier = outcomesOf(earlier);
    const compared = new Set<string>();
    for (let old = 0; old < earlier.sentences.count; old++) {
      const stems = listAt(stemIndexOf(earlier).stemsOf, old)
        .map((stem) => ids[stem])
        .filter((stem) => stem >= 0);
      const key = `${outcomesEarlier[old]} ${stems.join()}`;
      if (compared.has(key)) continue;
      compared.add(key);
      findOverlaps(stems, (sentence, shared) => {
        const share = shared / (stemsOf.offsets[sentence + 1] - stemsOf.offsets[sentence]);
        overlap[sentence] = Math.max(overlap[sentence], share);
        if (share < REWORDED || contradicts(outcomes[sentence], outcomesEarlier[old])) return;
        const isKnown = (stem: number) => !isFigure[stem] || stems.includes(stem);
        if (listAt(stemsOf, sentence).every(isKnown)) told[sentence] = 1;
      });
    }
  };
}

/** Sentences with no unseen word, whose pairs were mostly seen too. */
function markPieced(analysis: Analysis, isSeen: Uint8Array, told: Uint8Array): void {
  const { offsets, ids } = unitsOf(analysis, 'ngram');
  const stemCount = analysis.stems.text.length;
  for (let sentence = 0; sentence < told.length; sentence++) {
    const own = ids.subarray(offsets[sentence], offsets[sentence + 1]);
    if (own.some((id) => id < stemCount && !isSeen[id])) continue;
    const pairs = own.filter((id) => id >= stemCount);
    if (pairs.filter((id) => isSeen[id]).length >= PIECED * pairs.length) told[sentence] = 1;
  }
}
