import { defineSelector, unitsOf } from '@sumwright/core';
import { Redundancy, similarityOption } from './redundancy.js';
import { takeByScore } from './take-by-score.js';

/** Algorithm 1 of Hong and Nenkova 2014. Stop words weigh nothing, but count in the length. */
export const greedy = defineSelector({
  name: 'greedy',
  description: 'Takes sentences by the mean weight of their words, skipping repeats.',
  options: { similarity: similarityOption },
  select(job) {
    const { unit, values } = job.weights();
    const units = unitsOf(job.analysis, unit);
    const scores = job.candidates.map((candidate) => {
      const ids = candidate.idsOf(units);
      let sum = 0;
      for (let at = 0; at < ids.length; at++) if (units.content[ids[at]]) sum += values[ids[at]];
      return sum / Math.max(ids.length, 1);
    });
    return takeByScore(job, scores, new Redundancy(job.analysis, job.options.similarity));
  },
});
