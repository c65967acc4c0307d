import { writeFileSync } from 'node:fs';
import { candidatesOf, type Normalizer } from '@sumwright/core/runtime';
import { keepsAnswer } from '@sumwright/experiments';
import { descendingOrder, mean, sum } from '@sumwright/numerics';
import {
  type Question,
  QUESTION_SETS,
  questionsOf,
  topPassages,
} from '@sumwright/reproduce/questions';
import { createSummarizer } from '@sumwright/summarizer';
import { type Measurement, skipped } from '../bench.js';
import { timeOf } from '../clock.js';
import { milliseconds, ratio } from '../figures.js';
import { openFloor } from '../floor.js';
import { plotOf, type Point } from '../plot.js';
import { openPython } from '../subjects/python.js';
import { textsOf } from '../text/corpus.js';

const WORDS = 100;
/** Of each set, evenly spaced: an encoder takes up to a second for one. */
const QUESTIONS = 25;
const ENCODERS = ['cross-encoder/ms-marco-MiniLM-L6-v2', 'sentence-transformers/all-MiniLM-L6-v2'];

interface System {
  readonly name: string;
  readonly ours?: boolean;
  /** Does what is not to be timed. The work that it gives resolves to the text that is kept. */
  prepare(question: Question): () => Promise<string> | string;
  close?(): void;
}

async function ourSystem(
  name: string,
  recipe: string,
  task: 'compress' | 'summarize',
): Promise<System> {
  const summarizer = await createSummarizer({ recipe });
  return {
    name,
    ours: true,
    prepare:
      ({ documents, query }) =>
      async () =>
        (await summarizer[task](documents, { query, words: WORDS })).text,
  };
}

/** It ranks our sentences, each behind its passage's title. Splitting them is not charged to it. */
function encoder(python: string, model: string, normalize: Normalizer): System {
  const { ask, close } = openPython<number[]>(python, 'rank-sentences.py', model);
  return {
    name: model.replace('sentence-transformers/', ''),
    close,
    prepare({ documents, query }) {
      const candidates = candidatesOf(normalize({ documents, language: 'en', layers: new Set() }));
      const sentences = candidates.map(({ document, text }) =>
        [documents[document].title, text].filter(Boolean).join(': '),
      );
      return async () => {
        let room = WORDS;
        const ranked = Array.from(
          descendingOrder(await ask({ query, sentences })),
          (at) => candidates[at],
        );
        const kept = ranked.filter(({ words }) => words <= room && (room -= words) >= 0);
        return kept.map(({ text }) => text).join('\n');
      };
    },
  };
}

export const questions: Measurement = async ({ settings: { data, encoders, plot } }) => {
  const heading = `Answers kept in ${WORDS} words, against time`;
  if (!data) return skipped(heading, 'DATA');
  const all = await Promise.all(Object.keys(QUESTION_SETS).map((set) => questionsOf(data, set)));
  const sets = all.map((set) =>
    Array.from({ length: QUESTIONS }, (_, at) => set[Math.floor((at * set.length) / QUESTIONS)]),
  );
  const warmUp = all[0].filter((question) => !sets[0].includes(question));
  const normalize = await (await createSummarizer()).runtime.open('normalizer', 'wink');
  const floor = openFloor();
  for (const question of warmUp) floor(textsOf(question));
  const floorTime = await timeOf('wall', () => sets.flat().map(textsOf).forEach(floor));
  const openers = [
    () => ourSystem('compress', 'default', 'compress'),
    () => ourSystem('default', 'default', 'summarize'),
    () => ourSystem('bm25', 'bm25', 'compress'),
    () => ourSystem('ogi-query', 'ogi-query', 'compress'),
    (): System => ({
      name: 'top passages',
      prepare: (question) => () => topPassages(question, WORDS),
    }),
    ...ENCODERS.flatMap((model) => (encoders ? [() => encoder(encoders, model, normalize)] : [])),
  ];

  const points: Point[] = [];
  const rows: string[][] = [];
  for (const open of openers) {
    const system = await open();
    for (const question of warmUp.slice(0, system.ours ? undefined : 3))
      await system.prepare(question)();
    const times: number[] = [];
    const kept = sets.map((): number[] => []);
    for (const [at, set] of sets.entries()) {
      for (const question of set) {
        const work = system.prepare(question);
        let text = '';
        times.push(await timeOf('wall', async () => (text = await work())));
        kept[at].push(100 * Number(keepsAnswer(text, question.answers ?? [])));
      }
    }
    system.close?.();
    const point = {
      name: system.name,
      times: sum(times) / floorTime,
      quality: mean(kept.flat()),
      ours: !!system.ours,
    };
    points.push(point);
    const figures = [...kept.map((own) => mean(own)), point.quality].map((share) =>
      share.toFixed(1),
    );
    rows.push([
      system.name,
      ...figures,
      milliseconds(mean(times)),
      ratio(point.times),
      ratio(point.times / points[0].times),
    ]);
  }
  if (plot) {
    // Top passages take no time, which a logarithmic axis cannot show.
    const shown = points.map((point) => ({ ...point, times: Math.max(point.times, 0.1) }));
    writeFileSync(
      plot.replace(/(\.svg)?$/, '-answers.svg'),
      plotOf(shown, 'Answers kept against time', `Answers kept in ${WORDS} words, %`),
    );
  }
  const head = ['system', ...Object.values(QUESTION_SETS), 'mean', 'ms', '× floor', '× compress'];
  return [
    {
      heading,
      table: { head, rows },
      notes: encoders ? [] : ['Skipped the encoders: they need --encoders.'],
    },
  ];
};
