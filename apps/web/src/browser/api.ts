/** The page's calls to its server. Paths are relative, so a proxy may put it under a prefix. */
import type { Document, Failure, Keywords, Summary } from '@sumwright/core';
import type { FileReport, RecipeInfo } from '@sumwright/workers';
import { Problem, refusalOf, type Remedy } from './problem.js';

export interface Question {
  readonly documents: readonly Document[];
  readonly recipe: string;
  readonly query?: string;
  readonly seen?: readonly Document[];
}

export interface SummaryQuestion extends Question {
  readonly words: number;
  readonly by?: string;
}

export type ReadingOptions = Partial<Record<Remedy['option'], string>>;

const KEY = 'sumwright-api-key';

/** It is kept until the tab closes. */
export const setApiKey = (key: string) => sessionStorage.setItem(KEY, key);

async function call(path: string, signal: AbortSignal, body?: object): Promise<Response> {
  const key = sessionStorage.getItem(KEY);
  const isForm = body instanceof FormData;
  const response = await fetch(path, {
    signal,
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
  throw refusalOf(error.code, error.message);
}

/** How long one request may keep the next waiting. */
const PATIENCE_MS = 1500;

let lastTurn: Promise<void> = Promise.resolve();

/**
 * One at a time, so that each finds free the thread that holds the analysis, and a dragged slider
 * does not flood the server. A question that is out of date by its turn is never sent. A slow one
 * gives up its turn, and from then on is dropped as soon as nobody wants its answer.
 */
async function inTurn<Result>(path: string, body: object, unwanted: AbortSignal): Promise<Result> {
  const before = lastTurn;
  let endTurn = () => {};
  lastTurn = new Promise((resolve) => (endTurn = resolve));
  await before;
  const sending = new AbortController();
  const timer = setTimeout(() => {
    endTurn();
    if (unwanted.aborted) sending.abort();
    else unwanted.addEventListener('abort', () => sending.abort());
  }, PATIENCE_MS);
  try {
    unwanted.throwIfAborted();
    return (await (await call(path, sending.signal, body)).json()) as Result;
  } finally {
    clearTimeout(timer);
    endTurn();
  }
}

export async function listRecipes(signal: AbortSignal): Promise<RecipeInfo[]> {
  const response = await call('v1/recipes', signal);
  const { recipes } = (await response.json()) as { recipes: RecipeInfo[] };
  return recipes.filter(({ references }) => !references);
}

export async function readFile(file: File, options: ReadingOptions, signal: AbortSignal) {
  const form = new FormData();
  for (const [name, value] of Object.entries(options)) form.append(name, value);
  form.append('documents', file);
  const response = await call('v1/documents', signal, form);
  const reply = (await response.json()) as { documents: Document[]; files: FileReport[] };
  return { ...reply.files[0], documents: reply.documents };
}

export const summarize = (question: SummaryQuestion, signal: AbortSignal) =>
  inTurn<Summary>('v1/summaries', { ...question, explain: true }, signal);

export const findKeywords = (question: Question, top: number, signal: AbortSignal) =>
  inTurn<Keywords>('v1/keywords', { ...question, top }, signal);

export const markdownOf = async (question: SummaryQuestion, signal: AbortSignal) =>
  (await call('v1/summaries', signal, { ...question, format: 'markdown' })).text();
