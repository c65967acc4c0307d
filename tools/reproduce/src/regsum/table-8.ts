import { beside, percent, significance, type Table } from '../table.js';
import { MAIN_RECALL, RECALLS, summaryEvaluation } from './evaluations.js';

const RECIPES = {
  prob: ['35.14', '8.17', '1.06'],
  llr: ['34.60', '7.56', '0.83'],
  mrw: ['35.78', '8.15', '0.99'],
  lexrank: [],
  klsum: ['37.97', '8.53', '1.26'],
  regbasic: ['37.56', '9.28', '1.49'],
  regsum: ['38.57', '9.75', '1.60'],
};

/** Summaries that their authors published (Hong et al. 2014). CLASSY04 is the paper's PEER-65. */
const PEERS = {
  LexRank: [],
  CLASSY04: ['37.62', '8.96', '1.51'],
  Submodular: ['39.18', '9.35', '1.39'],
  DPP: ['39.79', '9.62', '1.57'],
  RegSum: RECIPES.regsum,
};

const PAPER: Readonly<Record<string, readonly string[]>> = { ...RECIPES, ...PEERS };

export const table8: Table = {
  name: 'regsum-8',
  async compute(data) {
    const { systems, comparisons } = await summaryEvaluation(data, {
      summarizers: await data.recipes(Object.keys(RECIPES)),
      summaries: (await data.peers('duc2004')).filter(({ system }) => Object.hasOwn(PEERS, system)),
    });
    const againstRegsum = (name: string) =>
      comparisons
        .filter(({ score }) => score === MAIN_RECALL)
        .filter(({ system, baseline }) => [system, baseline].includes('regsum'))
        .filter(({ system, baseline }) => name === (system === 'regsum' ? baseline : system))
        .map(({ p }) => significance(p))
        .join();
    return {
      heading: 'REGSUM Table 8: summaries of DUC 2004, recall in % (paper)',
      table: {
        head: ['system', 'ROUGE-1', 'ROUGE-2', 'ROUGE-4', 'ROUGE-2 against regsum'],
        rows: systems.map(({ name, scores }) => [
          Object.hasOwn(PEERS, name) ? `${name}, as published` : name,
          ...RECALLS.map((score, at) => beside(percent(scores[score].mean), PAPER[name].at(at))),
          againstRegsum(name),
        ]),
      },
    };
  },
};
