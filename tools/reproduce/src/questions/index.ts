import { keepsAnswer } from '@sumwright/experiments';
import { mean } from '@sumwright/numerics';
import type { Summarizer } from '@sumwright/summarizer';
import { percent, type Table } from '../table.js';
import { type Question, QUESTION_SETS, questionsOf, topPassages } from './sets.js';

type System = (question: Question, summarizer: Summarizer) => Promise<string> | string;

const compressed =
  (budget: object): System =>
  async (question, summarizer) =>
    (await summarizer.compressCluster(question, budget)).text;
const summarized: System = async (question, summarizer) =>
  (await summarizer.summarizeCluster(question, { words: 100 })).text;

const SYSTEMS: readonly (readonly [string, System])[] = [
  ['default, 100 words', summarized],
  ...[100, 200, 400].flatMap((words): [string, System][] => [
    [`compress, ${words} words`, compressed({ words })],
    [`top passages, ${words} words`, (question) => topPassages(question, words)],
  ]),
  ['compress, no budget', compressed({})],
];

const kept: Table = {
  name: 'questions-kept',
  async compute(data) {
    const [summarizer] = await data.recipes(['default']);
    const sets = { ...QUESTION_SETS, 'xquad-de': 'de', 'xquad-es': 'es', 'xquad-ru': 'ru' };
    const rows = [...SYSTEMS.map(([name]) => [name]), ['words removed without a budget']];
    for (const set of Object.keys(sets)) {
      const scores = rows.map((): number[] => []);
      for (const question of await questionsOf(data.path, set)) {
        let text = '';
        for (const [at, [, system]] of SYSTEMS.entries()) {
          text = await system(question, summarizer);
          scores[at].push(Number(keepsAnswer(text, question.answers ?? [])));
        }
        scores[SYSTEMS.length].push(1 - text.split(/\s+/).length / question.ranked.length);
      }
      scores.forEach((own, at) => rows[at].push(percent(mean(own), 1)));
    }
    return {
      heading: 'Answers kept, in % of the dev parts',
      table: { head: ['system', ...Object.values(sets)], rows },
    };
  },
};

const notFound: Table = {
  name: 'questions-not-found',
  async compute(data) {
    const [summarizer] = await data.recipes(['default']);
    const questions = await questionsOf(data.path, 'nq');
    const cases: Record<string, (question: Question, at: number) => Question['documents']> = {
      'as retrieved': ({ documents }) => documents,
      'less those that hold an answer': ({ documents, answers = [], evidence = [] }) =>
        documents.filter(
          ({ id, text }) =>
            !keepsAnswer(text, answers) && !evidence.some(({ document }) => document === id),
        ),
      "another question's": (_, at) =>
        questions[(at + (questions.length >> 1)) % questions.length].documents,
    };
    const rows: string[][] = [];
    for (const [name, documentsOf] of Object.entries(cases)) {
      const noticed: number[] = [];
      for (const [at, question] of questions.entries()) {
        const documents = documentsOf(question, at);
        if (documents.length === 0) continue;
        const { notices } = await summarizer.compress(documents, { query: question.query });
        noticed.push(Number(notices.some(({ code }) => code === 'query-not-found')));
      }
      rows.push([name, percent(mean(noticed), 1)]);
    }
    return {
      heading: 'query-not-found on NQ',
      table: { head: ['passages', '% with the notice'], rows },
    };
  },
};

export const questionTables: readonly Table[] = [kept, notFound];
