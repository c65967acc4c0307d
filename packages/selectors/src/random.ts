import { defineSelector, z } from '@sumwright/core';
import { createRandom, scramble } from '@sumwright/numerics';
import { Redundancy, similarityOption } from './redundancy.js';
import { takeByScore } from './take-by-score.js';

export const random = defineSelector({
  name: 'random',
  description: 'Takes sentences at random; the same ones for the same seed and text.',
  options: { seed: z.int().default(1), similarity: similarityOption },
  select(job) {
    // With the seed alone, every cluster would give the sentences at the same places.
    const draw = createRandom(scramble(job.options.seed) ^ job.analysis.tokens.count);
    const rule = new Redundancy(job.analysis, job.options.similarity);
    return takeByScore(job, job.candidates.map(draw), rule);
  },
});
