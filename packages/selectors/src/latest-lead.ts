import { defineSelector, documentRanks, positionOf } from '@sumwright/core/runtime';
import { withoutCopies } from './copies.js';
import { takeByScore } from './take-by-score.js';

/** The baseline of DUC 2004. */
export const latestLead = defineSelector({
  name: 'latest-lead',
  description: 'Takes the opening of the latest document, then of those before it.',
  select(job) {
    const ranks = documentRanks(job.analysis.documents);
    const scores = job.candidates.map(
      ({ document, sentence }) => ranks[document] + 1 / (1 + positionOf(job.analysis, sentence)),
    );
    return takeByScore(job, scores, withoutCopies(job.analysis));
  },
});
