import type { Analysis } from '../analysis/analysis.js';
import { countWords } from '../analysis/word-count.js';
import type { Budget } from './budget.js';
import { Candidate } from './candidate.js';

/** Any text in a candidate's guise, since a measure knows only candidates. */
class Excerpt extends Candidate {
  constructor(
    analysis: Analysis,
    private readonly content: string,
  ) {
    super(analysis, 0);
  }

  override get text(): string {
    return this.content;
  }

  override get words(): number {
    return countWords(this.content);
  }

  override get speaker(): undefined {
    return undefined;
  }
}

/** What a text that is no candidate costs, such as a heading or a table's row, given its sentences. */
export const costOfText = (budget: Budget, analysis: Analysis, text: string, sentences: number) =>
  budget.name === 'sentences' ? sentences : budget.cost(new Excerpt(analysis, text));

/** By how much a whole result is over the budget's limit; 0 or less when it fits. */
export function excessOf(budget: Budget, analysis: Analysis, text: string, sentences: number) {
  const { measure, limit, capacity } = budget;
  if (measure.recount) return measure.recount(text) - limit;
  return costOfText(budget, analysis, text, sentences) - capacity;
}
