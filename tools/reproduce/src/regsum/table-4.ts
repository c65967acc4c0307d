import { readFile } from 'node:fs/promises';
import { decodePack, stringAt } from '@sumwright/core/runtime';
import { dataPath, type PackedGlobalScores } from '@sumwright/models-en';
import type { Table } from '../table.js';
import { listsBeside } from './word-lists.js';

const PAPER = {
  'kl-abstract':
    'photo photos pres article column reviews letter york sen ny discusses drawing op-ed holds bush correction editorial dept city nj map corp graph contends iraq john dies sec state comments',
  'kl-article':
    'mr ms p.m. lot tuesday ca wednesday friday told monday time a.m. added thing sunday things asked good night saturday nyt back senator wanted kind jr. mrs bit looked wrote',
  abstract:
    'photo photos article york column letter bush state reviews million american pres percent iraq year people government john years company correction national federal officials city drawing billion public world administration',
};

/** Every word that the global scores list, as a text whose keywords are then the top of them all. */
async function vocabulary(): Promise<string> {
  const path = dataPath('global-scores.pack');
  const { index } = (decodePack(await readFile(path), path) as PackedGlobalScores).word;
  return Array.from(index.offsets.subarray(1), (_, at) => stringAt(index, at)).join(' ; ');
}

export const table4: Table = {
  name: 'regsum-4',
  async compute({ summarizer }) {
    const words = await summarizer.analyze(await vocabulary(), { language: 'en' });
    const notes: string[] = [];
    for (const [score, published] of Object.entries(PAPER)) {
      const recipe = { extends: 'prob', weighter: { use: 'global', score } };
      const keywords = await (await summarizer.with({ recipe })).keywords(words, { top: 30 });
      notes.push(...listsBeside(score, keywords, published));
    }
    return {
      heading: 'REGSUM Table 4: the top 30 words of CNN and BBC news (paper: New York Times)',
      notes,
    };
  },
};
