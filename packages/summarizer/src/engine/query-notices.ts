import {
  type Answers,
  type Budget,
  countsIn,
  type Notice,
  type Run,
  unitsOf,
} from '@sumwright/core';
import type { Pipeline } from '../setup/pipeline.js';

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
export function queryNotices({ pipeline, run }: { pipeline: Pipeline; run: Run }): Notice[] {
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
