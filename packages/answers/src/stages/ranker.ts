import { defineAnnotator } from '@sumwright/core';
import type { Cues } from '../cues/cues.js';
import { languageOption, logOdds, needPart, stageOf } from './stage.js';
import { examplesOf } from './targets.js';

/** The cues, with the log-odds that the ranker gives each of their rows. */
export interface Ranking extends Cues {
  readonly scores: Float32Array;
}

// prettier-ignore
const LEARNER = {
  use: 'trees', loss: 'logistic', trees: 300, leaves: 32, learningRate: 0.055, minLeaf: 40, l2: 20,
  rowShare: 0.5, columnShare: 0.3,
};

/** It takes thousands of questions to fit, so it learns only from rows whose `labels` ask for it. */
export const answerRanker = defineAnnotator({
  name: 'answer-ranker',
  description: 'Scores the sentences that come nearest to the query, with boosted trees.',
  options: languageOption,
  trainable: stageOf('answer-ranker', 'labels', LEARNER),
  needs: (language) => ({ cues: needPart<Cues | undefined>('answer-cues', language) }),
  examples: ({ needs: { cues }, ...truth }) => cues && examplesOf(cues, cues.table, truth),
  annotate: ({ needs: { cues }, fitted }): Ranking | undefined =>
    cues && { ...cues, scores: Float32Array.from(fitted.predict(cues.table), logOdds) },
});
