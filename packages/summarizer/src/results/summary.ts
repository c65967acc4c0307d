import {
  type Answers,
  type Budget,
  countWords,
  type Notice,
  type Summary,
  textOf,
} from '@sumwright/core/runtime';
import type { SummaryOptions } from '../api/requests.js';
import { findAnswer } from '../engine/answer.js';
import { choose } from '../engine/choose.js';
import type { Engine, Job, Started } from '../engine/engine.js';
import { Pool } from '../engine/pool.js';
import { ANSWER_SEEN, isFound, queryNotices } from '../engine/query-notices.js';
import { groupsOf } from '../groups/groups.js';
import { tellGroups } from '../groups/tell.js';
import { RECENT } from '../input/history.js';
import { sentencesOf } from './sentences.js';

/** A summary's content, in one piece or group by group. */
export type Telling = Pick<Summary, 'text' | 'sentences' | 'groups' | 'notices'>;

function tellWhole(started: Started, options: SummaryOptions): Telling {
  const { pipeline, run } = started;
  const chosen = choose(pipeline, run, run.request.budget as Budget);
  const sentences = sentencesOf(started, chosen, options.explain);
  return { text: textOf(chosen.choices), sentences, notices: chosen.notices };
}

async function tellInGroups(
  engine: Engine,
  job: Job,
  started: Started,
  options: SummaryOptions,
): Promise<Telling | undefined> {
  const { pipeline, run } = started;
  const answer =
    options.by &&
    pipeline.answers &&
    findAnswer(new Pool(pipeline, run), run.request.budget as Budget);
  const groups = groupsOf(started, options.by, answer?.opening);
  const told = groups && (await tellGroups({ engine, job, started, options, answer }, groups));
  return told && { ...told, notices: [...(answer?.notices ?? []), ...told.notices] };
}

export async function summaryOf(
  engine: Engine,
  job: Job,
  started: Started,
  options: SummaryOptions,
): Promise<Summary> {
  const { text, notices, ...content } =
    (await tellInGroups(engine, job, started, options)) ?? tellWhole(started, options);
  const isSeen = await isAnswerSeen(engine, job, started);
  if (isSeen) content.sentences = content.sentences.map(({ answer, ...sentence }) => sentence);
  const all = [...started.notices, ...(isSeen ? [ANSWER_SEEN] : queryNotices(started)), ...notices];
  return {
    recipe: started.pipeline.setup.recipe.name,
    text,
    words: countWords(text),
    ...content,
    notices: distinct(all),
    ...(options.withDocuments && { documents: structuredClone(started.run.analysis.documents) }),
  };
}

const distinct = (notices: readonly Notice[]) => [
  ...new Map(notices.map((notice) => [notice.message, notice])).values(),
];

/** Below this confidence in the documents' answer, the seen text is searched for a surer one. */
const SURE = 0.8;

/** Whether the seen text answers the question, and leaves at most half the doubt that the documents do. */
async function isAnswerSeen(engine: Engine, job: Job, { pipeline, run }: Started) {
  const own = pipeline.answers && run.valueOf<Answers>(pipeline.answers);
  if (!own || own.found >= SURE || (isFound(own) && own.pointed < 0.5)) return false;
  const { language } = run.analysis;
  for (const source of job.seen.slice(-RECENT).reverse()) {
    const seen = await engine.start({
      source,
      language,
      query: job.query,
      seen: [],
      conditions: ['compress'],
    });
    if (seen.run.analysis.sentences.count === 0 || !seen.pipeline.answers) continue;
    if (1 - seen.run.valueOf<Answers>(seen.pipeline.answers).found < (1 - own.found) / 2)
      return true;
  }
  return false;
}
