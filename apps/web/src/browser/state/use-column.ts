import type { Summary } from '@sumwright/core';
import type { RecipeInfo } from '@sumwright/workers';
import { useMemo } from 'preact/hooks';
import { type Question, summarize, type SummaryQuestion } from '../api.js';
import { type Answer, useAnswer } from './use-answer.js';
import type { Entry } from './use-shelf.js';

/** One recipe's summary of what is on the page. */
export interface Column {
  readonly recipe: RecipeInfo;
  /** Absent when there is nothing unread. */
  readonly question?: Question;
  readonly request?: SummaryQuestion;
  readonly answer: Answer<Summary>;
  /** What the user asked for and this recipe cannot do. */
  readonly caveats: readonly string[];
}

export function useColumn(
  recipe: RecipeInfo | undefined,
  entries: readonly Entry[],
  query: string,
  words: number,
): Column | undefined {
  const documentsOf = (read: boolean) =>
    entries.filter((entry) => entry.read === read).map(({ document }) => document);
  const question = useMemo(() => {
    const [documents, seen] = [documentsOf(false), documentsOf(true)];
    if (!recipe || documents.length === 0) return undefined;
    return {
      documents,
      recipe: recipe.name,
      ...(recipe.query && query && { query }),
      ...(recipe.seen && seen.length > 0 && { seen }),
    };
  }, [recipe, entries, query]);
  const request = useMemo(() => question && { ...question, words }, [question, words]);
  const answer = useAnswer(request, summarize);
  if (!recipe) return undefined;
  const caveats = [
    query && !recipe.query && 'This recipe ignores the question.',
    entries.some(({ read }) => read) &&
      !recipe.seen &&
      'This recipe skips what you have read, but may repeat its news.',
  ].filter((caveat): caveat is string => !!caveat);
  return { recipe, question, request, answer, caveats };
}
