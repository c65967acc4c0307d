import {
  type Candidate,
  defineSelector,
  hashString,
  rankContent,
  unitsOf,
  z,
} from '@sumwright/core/runtime';
import { Redundancy, similarityOption } from './redundancy.js';
import { takeByScore } from './take-by-score.js';

/** Algorithm 1 of Hong and Nenkova 2014. Stop words weigh nothing, but count in the length. */
export const greedy = defineSelector({
  name: 'greedy',
  description: 'Takes sentences by the mean weight of their words, skipping repeats.',
  options: {
    similarity: similarityOption,
    keywords: z.int().positive().optional().describe('Only so many of the heaviest words count.'),
    ties: z
      .enum(['position', 'hash'])
      .default('position')
      .describe('What orders equal scores. A hash of the text gives the lead no advantage.'),
  },
  select({ analysis, budget, options, ...job }) {
    const { unit, values } = job.weights();
    const units = unitsOf(analysis, unit);
    const counted = options.keywords === undefined ? units.content : new Uint8Array(units.count);
    if (options.keywords !== undefined) {
      for (const id of rankContent(units, values).subarray(0, options.keywords)) counted[id] = 1;
    }
    const candidates = options.ties === 'hash' ? byHash(job.candidates) : job.candidates;
    const scores = candidates.map((candidate) => {
      const ids = candidate.idsOf(units);
      let sum = 0;
      for (let at = 0; at < ids.length; at++) if (counted[ids[at]]) sum += values[ids[at]];
      return sum / Math.max(ids.length, 1);
    });
    return takeByScore(
      { candidates, budget },
      scores,
      new Redundancy(analysis, options.similarity),
    );
  },
});

const byHash = (candidates: readonly Candidate[]) =>
  candidates
    .map((candidate) => ({ candidate, hash: hashString(candidate.text) }))
    .sort((a, b) => a.hash - b.hash)
    .map(({ candidate }) => candidate);
