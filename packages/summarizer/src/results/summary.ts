import {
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
import { ANSWER_SEEN, queryNotices } from '../engine/query-notices.js';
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
  const all = [...started.notices, ...(await queryOrSeenNotices(engine, job, started)), ...notices];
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

/** Where the documents lack the answer, the seen text may have it. */
async function queryOrSeenNotices(engine: Engine, job: Job, started: Started) {
  const notices = queryNotices(started);
  if (notices.length === 0 || !started.pipeline.answers) return notices;
  const { language } = started.run.analysis;
  for (const source of job.seen.slice(-RECENT).reverse()) {
    const seen = await engine.start({
      source,
      language,
      query: job.query,
      seen: [],
      conditions: ['compress'],
    });
    if (seen.run.analysis.sentences.count > 0 && queryNotices(seen).length === 0)
      return [ANSWER_SEEN];
  }
  return notices;
}
