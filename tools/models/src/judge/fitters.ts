import { join } from 'node:path';
import { datasetOf } from '../corpora.js';
import type { Fitter } from '../fitter.js';
import { recipeModel } from '../recipe-model.js';

/** The stages for other languages learn from the same labels, with features that know no words. */
const labelsOf = (stage: string) => stage.replace('-any-language', '');

/** docs/readability.md describes the folder `judge`. */
export const judgeFitters: readonly Fitter[] = [
  recipeModel(
    'default',
    (data, stage) => [datasetOf(join(data, 'judge', `${labelsOf(stage)}-train.jsonl`))],
    {
      name: 'judge',
    },
  ),
];
