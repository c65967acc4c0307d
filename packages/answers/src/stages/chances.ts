import { defineAnnotator } from '@sumwright/core';
import { mean, softmax } from '@sumwright/numerics';
import { gaps, passageGroups } from '../cues/relative.js';
import { type Columns, columnOf } from '../cues/columns.js';
import type { Ranking } from './ranker.js';
import { languageOption, needPart, stageOf } from './stage.js';
import { examplesOf } from './targets.js';

/** The cues whose worth differs most from one kind of document to another. */
// prettier-ignore
const ADJUSTED = [
  'cover', 'heading', 'bm25', 'cosine', 'marks', 'opens-paragraph', 'asks', 'follows-question',
  'is-introduced',
];

/** Retrievers have scales of their own, so a score counts in deviations. Without one it is 0. */
function retrieverCue({ matches: { analysis }, shortlist }: Ranking): Float32Array {
  const given = analysis.documents.flatMap(({ score }) => score ?? []);
  const centre = given.length > 0 ? mean(given) : 0;
  const deviation = given.length > 0 ? Math.sqrt(mean(given.map((own) => (own - centre) ** 2))) : 0;
  return columnOf(shortlist.sentences, (at) => {
    const { score = centre } = analysis.documents[analysis.sentences.document[at]];
    return Math.max(Math.min((score - centre) / deviation, 3), -3) || 0;
  });
}

function tableOf(ranking: Ranking): Columns {
  const { scores, shortlist, matches, table } = ranking;
  const inPassage = gaps(scores, passageGroups(shortlist.sentences, matches.passages));
  return {
    ranker: scores,
    share: Float32Array.from(softmax(scores), (share) => Math.log(share + 1e-9)),
    'passage-best': scores.map((score, row) => score - inPassage[row]),
    retriever: retrieverCue(ranking),
    ...Object.fromEntries(ADJUSTED.flatMap((name) => (name in table ? [[name, table[name]]] : []))),
  };
}

/** The sentences off the shortlist share less than its lesser ones have, by their rough scores. */
function withTheRest({ shortlist: { sentences, rough } }: Ranking, own: Float64Array) {
  const least = own.reduce((a, b) => Math.min(a, b));
  const edge = sentences.reduce((lowest, at) => Math.min(lowest, rough[at]), Infinity);
  const chances = rough.map((score) => least * Math.exp(4 * Math.min(score - edge, 0)));
  sentences.forEach((sentence, row) => (chances[sentence] = own[row]));
  return chances;
}

/** It has few weights and starts from the ranker's scores, so that fifty questions can refit it. */
export const answerChances = defineAnnotator({
  name: 'answer-chances',
  description: "Turns the ranker's scores, and a retriever's, into a chance for each sentence.",
  options: languageOption,
  trainable: stageOf('answers', 'answers', { use: 'logistic', l2: 3 }),
  needs: (language) => ({ ranking: needPart<Ranking | undefined>('answer-ranker', language) }),
  examples: ({ needs: { ranking }, ...truth }) =>
    ranking && examplesOf(ranking, tableOf(ranking), truth),
  annotate: ({ analysis, needs: { ranking }, fitted }): Float32Array =>
    ranking
      ? withTheRest(ranking, fitted.predict(tableOf(ranking)))
      : new Float32Array(analysis.sentences.count),
});
