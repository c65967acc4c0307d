import { type Answers, type Budget, countsIn, type Notice, unitsOf } from '@sumwright/core';
import { RECENT } from '../input/history.js';
import type { Engine, Job, Started } from './engine.js';

export const isFound = ({ found }: Answers): boolean => found >= 0.5;

export const ANSWER_SEEN: Notice = {
  code: 'answer-seen',
  message: 'The answer seems to be in the text that was already seen, so it is not told again.',
};

export function answerTooLong(cost: number, budget: Budget): Notice {
  const unit = budget.name === 'ratio' ? 'words' : budget.name;
  const needed = cost - (budget.capacity - budget.limit);
  return {
    code: 'answer-too-long',
    message: `The likeliest answer is left out: it takes ${needed} ${unit}, and the budget is ${budget.limit}.`,
  };
}

const notFound = (message: string): Notice[] => [{ code: 'query-not-found', message }];

/** Without an answer model, all that can be told is whether the query's words occur. */
export function queryNotices({ pipeline, run }: Started): Notice[] {
  const { analysis, request } = run;
  if (!request.query) return [];
  if (pipeline.answers && pipeline.roots.includes(pipeline.answers)) {
    if (isFound(run.valueOf<Answers>(pipeline.answers))) return [];
    return notFound(
      'The documents do not seem to answer the question. This is what comes nearest.',
    );
  }
  const { content } = unitsOf(analysis, 'stem');
  const counts = countsIn(request.query, analysis, 'stem');
  if (counts.some((count, stem) => count > 0 && content[stem])) return [];
  return notFound(
    'No content word of the query occurs in the documents, so the result is not focused on it.',
  );
}

/** The same for a summary, which looks in the seen text for an answer that the documents lack. */
export async function queryOrSeenNotices(engine: Engine, job: Job, started: Started) {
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
