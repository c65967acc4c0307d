import { beside, type Table } from '../table.js';
import { keywordEvaluation } from './evaluations.js';

const PAPER = ['102', '32', '15', '6'];

export const table1: Table = {
  name: 'regsum-1',
  async compute(data) {
    const { goldSizes = [] } = await data.once(keywordEvaluation);
    return {
      heading: 'REGSUM Table 1: mean number of gold keywords on DUC 2004 (paper)',
      table: {
        head: ['', ...goldSizes.map((_, at) => `G${at + 1}`)],
        rows: [['words', ...goldSizes.map((size, at) => beside(size.toFixed(1), PAPER[at]))]],
      },
    };
  },
};
