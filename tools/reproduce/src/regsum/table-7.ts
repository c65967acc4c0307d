import { beside, percent, systemOf, type Table } from '../table.js';
import { KEYWORD_RECIPES, keywordEvaluation } from './evaluations.js';

/** By gold set and number of keywords, in the order of `KEYWORD_RECIPES`. */
const PAPER = {
  'G1@80': [43.6, 37.9, 38.9, 39.9, 45.7],
  'G1@100': [44.3, 38.7, 39.2, 41.0, 46.5],
  'G1@120': [44.6, 38.5, 39.2, 40.9, 46.4],
  'G2@30': [47.8, 44.0, 42.4, 47.4, 50.2],
  'G2@35': [47.1, 43.3, 42.1, 47.0, 49.5],
  'G2@40': [46.5, 42.4, 41.8, 46.4, 49.2],
  'G3@10': [51.2, 46.2, 43.8, 46.9, 50.2],
  'G3@15': [51.4, 47.5, 43.7, 49.8, 52.9],
  'G3@20': [49.7, 47.6, 42.5, 49.3, 51.5],
  'G4@5': [50.0, 48.8, 44.9, 43.6, 45.1],
  'G4@6': [51.4, 46.9, 43.7, 45.2, 47.6],
  'G4@7': [50.9, 48.2, 43.7, 45.8, 47.8],
};

export const table7: Table = {
  name: 'regsum-7',
  async compute(data) {
    const evaluation = await data.once(keywordEvaluation);
    const rows = Object.entries(PAPER).map(([setting, published]) => [
      setting.replace('@', ' at '),
      ...KEYWORD_RECIPES.map((recipe, at) => {
        const { mean } = systemOf(evaluation, recipe).scores[`${setting} F`];
        return beside(percent(mean, 1), published[at].toFixed(1));
      }),
    ]);
    return {
      heading: 'REGSUM Table 7: keyword F on DUC 2004, in % (paper)',
      table: { head: ['gold set and keywords', ...KEYWORD_RECIPES], rows },
    };
  },
};
