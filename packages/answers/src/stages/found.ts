import { defineAnnotator } from '@sumwright/core';
import { sigmoid, topIndices } from '@sumwright/numerics';
import type { Ranking } from './ranker.js';
import { spreadOf } from './spread.js';
import { languageOption, needPart, rowOf, stageOf } from './stage.js';

// prettier-ignore
const OF_BEST = [
  'cover-general', 'cover-rarity', 'headed-general', 'headed-exact', 'headed-all', 'window', 'bm25',
  'bm25-lead', 'passage-general', 'passage-exact', 'passage-missing', 'heading-asked', 'headings',
  'content-pairs', 'cosine', 'topical', 'passage-topical', 'heading-topical', 'wanted', 'terms',
];
const GREATEST = ['cosine', 'passage-general', 'headed-general', 'passage-topical'];

// prettier-ignore
const LEARNER = {
  use: 'trees', loss: 'logistic', trees: 250, leaves: 8, learningRate: 0.04, minLeaf: 30, l2: 10,
  columnShare: 0.4,
};

function tableOf({ scores, table, matches }: Ranking, pointed: number) {
  const [best, second = best] = topIndices(scores, 2);
  const known = (names: readonly string[]) => names.filter((name) => name in table);
  return rowOf({
    best: scores[best],
    second: scores[second],
    total: scores.reduce((sum, score) => sum + sigmoid(score), 0),
    pointed,
    ...spreadOf(matches),
    ...Object.fromEntries(known(OF_BEST).map((name) => [name, table[name][best]])),
    ...Object.fromEntries(
      known(GREATEST).map((name) => [`most-${name}`, Math.max(...table[name])]),
    ),
  });
}

/** Its label is `true` or `false`. A broad query counts as answered where its topic is told of. */
export const answerFound = defineAnnotator({
  name: 'answer-found',
  description: 'The chance that the documents answer the query.',
  options: languageOption,
  trainable: stageOf('answer-found', 'labels', LEARNER),
  needs: (language) => ({
    ranking: needPart<Ranking | undefined>('answer-ranker', language),
    pointed: needPart<number>('query-pointed', language),
  }),
  examples: ({ needs: { ranking, pointed }, labels }) =>
    ranking && { table: tableOf(ranking, pointed), targets: [Number(labels === true)] },
  annotate: ({ needs: { ranking, pointed }, fitted }): number =>
    ranking ? fitted.predict(tableOf(ranking, pointed))[0] : 0,
});
