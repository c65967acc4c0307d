import { type Candidate, defineSelector, need, unitsOf, z } from '@sumwright/core';
import { Redundancy, similarityOption } from './redundancy.js';

/** Keeps the logarithm finite where a weighter that stands in for `prob` gives a word nothing. */
const LEAST_PROBABILITY = 1e-12;

/**
 * KLSUM, Algorithm 2 of Hong and Nenkova 2014. For a summary of n words with counts c,
 * KL(P ‖ Q) = Σ c ln(c / Q) / n − ln n, so a candidate changes only the terms of its own words.
 */
export const kl = defineSelector({
  name: 'kl',
  description: "Adds the sentence that brings the summary's word distribution nearest the input's.",
  options: {
    similarity: similarityOption,
    stopWords: z.boolean().default(false).describe('Whether stop words are in the distributions.'),
  },
  needs: { prob: need.weighter('prob') },
  select({ analysis, candidates, budget, options, needs: { prob } }) {
    const units = unitsOf(analysis, prob.unit);
    const counted = (word: number) => options.stopWords || units.content[word] === 1;
    const mass = prob.values.reduce((sum, value, word) => (counted(word) ? sum + value : sum), 0);
    const surprise = prob.values.map(
      (value) => -Math.log(Math.max(value / mass || 0, LEAST_PROBABILITY)),
    );
    const wordsOf = (candidate: Candidate) => candidate.idsOf(units).filter(counted);

    const counts = new Int32Array(units.count);
    const growth: number[] = [0];
    /** What one more of a word adds to Σ c ln(c / Q). */
    const addOne = (word: number) => {
      const count = counts[word]++;
      growth[count] ??= (count + 1) * Math.log(count + 1) - count * Math.log(count);
      return growth[count] + surprise[word];
    };
    let sum = 0;
    let length = 0;
    const divergenceWith = (words: Int32Array) => {
      if (words.length === 0) return Number.MAX_VALUE;
      let total = sum;
      for (let at = 0; at < words.length; at++) total += addOne(words[at]);
      for (let at = 0; at < words.length; at++) counts[words[at]]--;
      return total / (length + words.length) - Math.log(length + words.length);
    };

    const selection = budget.open();
    const redundancy = new Redundancy(analysis, options.similarity);
    let open = candidates.map((candidate) => ({
      candidate,
      words: wordsOf(candidate),
      divergence: 0,
    }));
    while (!selection.full) {
      open = open.filter(({ candidate }) => selection.fits(candidate));
      let best: (typeof open)[number] | undefined;
      for (const entry of open) {
        entry.divergence = divergenceWith(entry.words);
        if (best && entry.divergence >= best.divergence) continue;
        if (redundancy.repeats(entry.candidate)) entry.divergence = Infinity;
        else best = entry;
      }
      if (!best) break;
      for (const word of best.words) sum += addOne(word);
      length += best.words.length;
      selection.add(best.candidate, Math.exp(-best.divergence));
      redundancy.add(best.candidate);
      open = open.filter(({ divergence }) => divergence < Infinity);
    }
    return selection.choices;
  },
});
