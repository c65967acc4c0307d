import { SumwrightError } from '@sumwright/core';
import type { Table } from '../table.js';
import { listsBeside } from './word-lists.js';

/** With the paper's misspellings of names mended. It calls LLR "TS" here. */
const PAPER = {
  d30001t: {
    prob: 'hun sen party ranariddh opposition government rainsy sam cambodia assembly cambodian sihanouk parliament king prince norodom parties cpp national form',
    llr: 'hun sen ranariddh rainsy party opposition cambodia sam cambodian cpp sihanouk norodom funcinpec assembly government parliament prince parties top election',
    mrw: 'sen party government ranariddh rainsy hun form opposition assembly parties return make agreed members sihanouk won cpp country election called',
  },
  d30049t: {
    prob: 'north korea nuclear clinton korean kim site south united underground states weapons koreans president officials complex construction government program american',
    llr: 'north korea nuclear korean underground clinton site weapons kim koreans south full made give kartman complex construction iraq yongbyon missile',
    mrw: 'korea north site clinton states called korean nuclear koreans program complex u.s. kim officials give weapons pay south government facility',
  },
};

export const table3: Table = {
  name: 'regsum-3',
  async compute(data) {
    const clusters = await data.duc('duc2004');
    const notes: string[] = [];
    for (const [id, lists] of Object.entries(PAPER)) {
      const cluster = clusters.find((entry) => entry.id === id);
      if (!cluster) {
        throw new SumwrightError(
          'invalid-input',
          `DUC 2004 in ${data.path} has no cluster "${id}".`,
        );
      }
      for (const [recipe, published] of Object.entries(lists)) {
        const summarizer = await data.summarizer.with({ recipe });
        const keywords = await summarizer.keywordsOfCluster(cluster, { top: 20 });
        notes.push(...listsBeside(`${id}, ${recipe}`, keywords, published));
      }
    }
    return { heading: 'REGSUM Table 3: the top 20 words of two clusters (paper)', notes };
  },
};
