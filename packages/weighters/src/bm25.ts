import { countsIn, defineWeighter, unitsOf, z } from '@sumwright/core';

/** Okapi BM25, with sentences as the documents and an idf that is never negative. */
export const bm25 = defineWeighter({
  name: 'bm25',
  description: 'How well a sentence matches the query or, without one, the whole cluster.',
  unit: 'sentence',
  options: {
    k1: z.number().min(0).default(1.2).describe('How slowly repeats of a word stop counting.'),
    b: z.number().min(0).max(1).default(0.75).describe('How much length counts against a match.'),
  },
  uses: ['query'],
  weigh({ analysis, query, units: { count }, options: { k1, b } }) {
    const { offsets, ids, content, counts } = unitsOf(analysis, 'stem');
    const asked = query ? countsIn(query, analysis, 'stem') : counts;
    const frequency = new Int32Array(counts.length);
    const forEachMatch = (visit: (sentence: number, stem: number, frequency: number) => void) => {
      for (let sentence = 0; sentence < count; sentence++) {
        const [start, end] = [offsets[sentence], offsets[sentence + 1]];
        for (let at = start; at < end; at++) frequency[ids[at]]++;
        for (let at = start; at < end; at++) {
          const stem = ids[at];
          if (frequency[stem] && asked[stem] && content[stem])
            visit(sentence, stem, frequency[stem]);
          frequency[stem] = 0;
        }
      }
    };
    const holders = new Int32Array(counts.length);
    forEachMatch((_, stem) => holders[stem]++);
    const scores = new Float64Array(count);
    forEachMatch((sentence, stem, times) => {
      const idf = Math.log(1 + (count - holders[stem] + 0.5) / (holders[stem] + 0.5));
      const length = ((offsets[sentence + 1] - offsets[sentence]) * count) / ids.length;
      scores[sentence] +=
        (asked[stem] * idf * times * (k1 + 1)) / (times + k1 * (1 - b + b * length));
    });
    return scores;
  },
});
