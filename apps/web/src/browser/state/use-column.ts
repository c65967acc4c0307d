import type { Summary } from '@sumwright/core';
import type { RecipeInfo } from '@sumwright/workers';
import { useMemo } from 'preact/hooks';
import { type Question, summarize, type SummaryQuestion } from '../api.js';
import { type Line, type Part, partsIn } from './lines.js';
import { type Answer, useAnswer } from './use-answer.js';
import type { Settings } from './use-settings.js';
import type { Shelf } from './use-shelf.js';

/** One recipe's summary of what is on the page. */
export interface Column {
  readonly recipe: RecipeInfo;
  /** Absent when there is nothing unread. */
  readonly question?: Question;
  readonly request?: SummaryQuestion;
  readonly answer: Answer<SummaryQuestion, Summary>;
  readonly parts: readonly Part[];
  readonly lines: readonly Line[];
  /** What the user asked for and this recipe cannot do. */
  readonly caveats: readonly string[];
}

export function useColumn(
  recipe: RecipeInfo | undefined,
  { entries, sources }: Shelf,
  { query, words, by }: Settings,
): Column | undefined {
  const documentsOf = (read: boolean) =>
    entries.filter((entry) => entry.read === read).flatMap(({ documents }) => documents);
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
  const request = useMemo<SummaryQuestion | undefined>(
    () => question && { ...question, words, ...(by && { by }) },
    [question, words, by],
  );
  const answer = useAnswer(request, summarize);
  const { value, asked } = answer;
  const shown = useMemo(() => {
    const parts = value && asked ? partsIn(value, asked, sources) : [];
    return { parts, lines: parts.flatMap(({ lines }) => lines) };
  }, [value, asked, sources]);
  if (!recipe) return undefined;
  const caveats = [
    query && !recipe.query && 'This recipe ignores the question.',
    entries.some(({ read }) => read) &&
      !recipe.seen &&
      'This recipe skips what you have read, but may repeat its news.',
  ].filter((caveat): caveat is string => !!caveat);
  return { recipe, question, request, answer, caveats, ...shown };
}
