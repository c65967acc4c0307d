/** The page's calls to its server. Paths are relative, so a proxy may put it under a prefix. */
import type { Document, Failure, Keywords, Summary } from '@sumwright/core';
import type { RecipeInfo } from '@sumwright/workers';
import { Problem } from './problem.js';

export interface Question {
  readonly documents: readonly Document[];
  readonly recipe: string;
  readonly query?: string;
  readonly seen?: readonly Document[];
}

export interface SummaryQuestion extends Question {
  readonly words: number;
}

const KEY = 'sumwright-api-key';

/** It is kept until the tab closes. */
export const setApiKey = (key: string) => sessionStorage.setItem(KEY, key);

async function call(path: string, body?: object): Promise<Response> {
  const key = sessionStorage.getItem(KEY);
  const isForm = body instanceof FormData;
  const response = await fetch(path, {
    method: body ? 'POST' : 'GET',
    body: isForm ? body : JSON.stringify(body),
    headers: {
      ...(key && { authorization: `Bearer ${key}` }),
      ...(body && !isForm && { 'content-type': 'application/json' }),
    },
  }).catch(() => {
    throw new Problem('offline', 'The server cannot be reached. Check that it is still running.');
  });
  if (response.ok) return response;
  // A proxy's error page is not in our shape.
  const fallback = {
    code: 'internal',
    message: `The server answered with error ${response.status}.`,
  };
  const { error = fallback } = (await response.json().catch(() => ({}))) as Partial<Failure>;
  throw new Problem(error.code, error.message);
}

let previous: Promise<unknown> = Promise.resolve();

/**
 * One at a time, so that each finds free the thread that holds the analysis. A question that is
 * out of date by its turn is never sent.
 */
function inTurn<Result>(path: string, body: object, signal: AbortSignal): Promise<Result> {
  const send = async () => {
    signal.throwIfAborted();
    return (await (await call(path, body)).json()) as Result;
  };
  const result = previous.then(send, send);
  previous = result;
  return result;
}

export async function listRecipes(): Promise<RecipeInfo[]> {
  const { recipes } = (await (await call('v1/recipes')).json()) as { recipes: RecipeInfo[] };
  return recipes.filter(({ references }) => !references);
}

export async function readFile(file: File): Promise<Document[]> {
  const form = new FormData();
  form.append('documents', file);
  const response = await call('v1/documents', form);
  return ((await response.json()) as { documents: Document[] }).documents;
}

export const summarize = (question: SummaryQuestion, signal: AbortSignal) =>
  inTurn<Summary>('v1/summaries', { ...question, explain: true }, signal);

export const findKeywords = (question: Question, top: number, signal: AbortSignal) =>
  inTurn<Keywords>('v1/keywords', { ...question, top }, signal);

export const markdownOf = async (question: SummaryQuestion) =>
  (await call('v1/summaries', { ...question, format: 'markdown' })).text();
