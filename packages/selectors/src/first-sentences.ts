import { defineSelector, positionOf } from '@sumwright/core';
import { withoutCopies } from './copies.js';
import { takeByScore } from './take-by-score.js';

export const firstSentences = defineSelector({
  name: 'first-sentences',
  description: "Takes each document's first sentence, then each second one, and so on.",
  select: (job) =>
    takeByScore(
      job,
      job.candidates.map(({ sentence }) => 1 / (1 + positionOf(job.analysis, sentence))),
      withoutCopies(job.analysis),
    ),
});
