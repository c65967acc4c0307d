import type { ClusterEntry } from '@sumwright/summarizer';

export const RECALL = 'ROUGE-2 recall';

/** As DUC scored: ROUGE cuts each summary to the limit. */
export const ducScoring = (words: number) => ({
  request: { words, overrun: true },
  metrics: [{ use: 'rouge', measures: ['ROUGE-2', 'ROUGE-SU4'] }],
});

/** Of DUC 2006, the re-ranker learns from D0601 to D0625. */
export const isTrainingTopic = ({ id }: ClusterEntry) => id < 'D0626';
