import type { Fitter } from '../fitter.js';
import { recipeModel } from '../recipe-model.js';
import { answersDatasets } from './datasets.js';

const answers: Fitter = {
  file: 'answers.model',
  async fit(data) {
    const datasetsOf = await answersDatasets(data);
    const place = { name: 'answers', set: { answers: 'answers' } };
    return recipeModel('default', (_, stage) => datasetsOf(stage), place).fit(data);
  },
};

export const answersFitters: readonly Fitter[] = [answers];
