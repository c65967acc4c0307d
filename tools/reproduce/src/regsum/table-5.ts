import { mean, wilcoxonSignedRank } from '@sumwright/numerics';
import { beside, percent, significance, systemOf, type Table } from '../table.js';
import { MAIN_RECALL, RECALLS, summaryEvaluation } from './evaluations.js';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** A row is the mean of its runs. */
const ROWS = [
  {
    label: 'random, mean of ten seeds',
    runs: SEEDS.map((seed) => ({ recipe: 'random', set: [`selector.seed=${seed}`] })),
    paper: ['30.32', '4.42', '0.36'],
  },
  {
    label: 'blind, 80 keywords',
    runs: [{ recipe: 'blind', set: ['weighter.count=80'] }],
    paper: ['30.77', '5.18', '0.53'],
  },
  { label: 'blind, 300 keywords', runs: [{ recipe: 'blind' }], paper: ['32.91', '5.94', '0.61'] },
  { label: 'latest-lead', runs: [{ recipe: 'latest-lead' }], paper: ['31.39', '6.11', '0.63'] },
  {
    label: 'first-sentences',
    runs: [{ recipe: 'first-sentences' }],
    paper: ['34.26', '7.22', '1.21'],
  },
];
type Row = (typeof ROWS)[number];

export const table5: Table = {
  name: 'regsum-5',
  async compute(data) {
    const summarizers = await Promise.all(
      ROWS.flatMap(({ runs }) => runs).map(async (run) => ({
        name: JSON.stringify(run),
        summarizer: await data.summarizer.with(run),
      })),
    );
    const evaluation = await summaryEvaluation(data, { summarizers });
    const perCluster = ({ runs }: Row, score: string) =>
      evaluation.clusters.map((_, cluster) =>
        mean(
          runs.map(
            (run) => systemOf(evaluation, JSON.stringify(run)).perCluster[score][cluster] ?? 0,
          ),
        ),
      );
    const chance = perCluster(ROWS[0], MAIN_RECALL);
    return {
      heading: 'REGSUM Table 5: BLIND and the baselines on DUC 2004, recall in % (paper)',
      table: {
        head: ['recipe', 'ROUGE-1', 'ROUGE-2', 'ROUGE-4', 'ROUGE-2 against random'],
        rows: ROWS.map((row, at) => [
          row.label,
          ...RECALLS.map((score, column) =>
            beside(percent(mean(perCluster(row, score))), row.paper[column]),
          ),
          at === 0 ? '' : significance(wilcoxonSignedRank(perCluster(row, MAIN_RECALL), chance).p),
        ]),
      },
    };
  },
};
