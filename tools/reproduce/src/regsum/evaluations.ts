import { evaluate, type EvaluationOptions } from '@sumwright/experiments';
import type { DataFolder } from '../data-folder.js';

export const KEYWORD_RECIPES = ['prob', 'llr', 'mrw', 'regbasic', 'regsum'];

/** Tables 1, 2 and 7 come from this one run. */
export const keywordEvaluation = async (data: DataFolder) =>
  evaluate(await data.duc('duc2004'), {
    task: 'keywords',
    summarizers: await data.recipes(KEYWORD_RECIPES),
  });

export const MEASURES = ['ROUGE-1', 'ROUGE-2', 'ROUGE-4'];
export const RECALLS = MEASURES.map((measure) => `${measure} recall`);
export const MAIN_RECALL = 'ROUGE-2 recall';

/** The setting of the paper's footnote 4: ROUGE cuts each summary to 100 words. */
export const summaryEvaluation = async (
  data: DataFolder,
  systems: Pick<EvaluationOptions, 'summarizers' | 'summaries'>,
) =>
  evaluate(await data.duc('duc2004'), {
    ...systems,
    request: { words: 100, overrun: true },
    metrics: [{ use: 'rouge', measures: MEASURES }],
  });
