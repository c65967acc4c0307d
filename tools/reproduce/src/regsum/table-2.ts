import { beside, type Table } from '../table.js';
import { keywordEvaluation } from './evaluations.js';

const PAPER: Readonly<Record<string, readonly string[]>> = {
  'prob and mrw': ['0.6745', '0.7505', '0.5883'],
  'prob and llr': ['0.4859', '0.6867', '0.3019'],
  'llr and mrw': ['0.3298', '0.5300', '0.2062'],
};

export const table2: Table = {
  name: 'regsum-2',
  async compute(data) {
    const { correlations = [] } = await data.once(keywordEvaluation);
    const rows = Object.entries(PAPER).flatMap(([pair, published]) =>
      correlations
        .filter(({ first, second }) =>
          [first, second].every((name) => pair.split(' ').includes(name)),
        )
        .map(({ median, max, min }) => [
          pair,
          ...[median, max, min].map((value, at) => beside(value.toFixed(4), published[at])),
        ]),
    );
    return {
      heading: 'REGSUM Table 2: Spearman correlation of word weights on DUC 2004 (paper)',
      table: { head: ['weighters', 'median', 'max', 'min'], rows },
    };
  },
};
