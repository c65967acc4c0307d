import { evaluate, type EvaluationOptions } from '@sumwright/experiments';
import type { ClusterEntry } from '@sumwright/summarizer';
import type { DataFolder } from '../data-folder.js';
import { MAIN_RECALL, MEASURES, RECALLS } from '../regsum/evaluations.js';
import { percent, significance } from '../table.js';

export const HEAD = ['recipe', ...MEASURES, 'ROUGE-2, 95% interval', 'against default'];

/** A row for `default` and for each other recipe, all under a strict ceiling. */
export async function compared(
  data: DataFolder,
  clusters: readonly ClusterEntry[],
  others: readonly string[],
  request: EvaluationOptions['request'],
): Promise<string[][]> {
  const { systems, comparisons } = await evaluate(clusters, {
    summarizers: await data.recipes(['default', ...others]),
    request,
    metrics: [{ use: 'rouge', measures: MEASURES }],
  });
  return systems.map(({ name, scores }) => {
    const test = comparisons.find(
      ({ score, baseline, system }) =>
        score === MAIN_RECALL && baseline === 'default' && system === name,
    );
    const { low, high } = scores[MAIN_RECALL];
    return [
      name,
      ...RECALLS.map((recall) => percent(scores[recall].mean)),
      `${percent(low)} to ${percent(high)}`,
      test ? significance(test.p) : '',
    ];
  });
}
