import { defineSelector, need, weightsAs, z } from '@sumwright/core';
import { BigramOverlap, reachOption } from './bigram-overlap.js';
import { takeByScore } from './take-by-score.js';

/** Fisher and Roark 2008, sections 2.3 and 3. */
export const overlap = defineSelector({
  name: 'overlap',
  description: 'Takes sentences by their score, skipping those whose bigrams have been told.',
  options: {
    most: z
      .number()
      .min(0)
      .max(1)
      .default(0.65)
      .describe("The highest share of a sentence's content words that may lie in told bigrams."),
    reach: reachOption,
    update: z.boolean().default(false).describe('Whether the seen text counts as told.'),
  },
  needs: ({ update, reach }) => ({
    seen: update ? [need.annotator<number[]>('seen-bigrams', { reach })] : [],
  }),
  select(job) {
    const { analysis, candidates, options, needs } = job;
    const weights = weightsAs(analysis, job.weights(), 'sentence');
    const scores = candidates.map(({ sentence }) => weights[sentence]);
    return takeByScore(job, scores, new BigramOverlap(analysis, options, needs.seen.flat()));
  },
});
