import {
  type Analysis,
  asFlags,
  Budget,
  candidatesOf,
  type Measure,
  SumwrightError,
  WORDS,
} from '@sumwright/core/runtime';
import type { BudgetRequest } from '../api/requests.js';

/** A transcript names a speaker once for a turn, and a summary names one for each sentence. */
function totalWords(analysis: Analysis, names: 'turn' | 'sentence' = 'turn'): number {
  const { speaker, words } = analysis.sentences;
  const isNamed = (at: number) => names === 'sentence' || speaker[at] !== speaker[at - 1];
  return candidatesOf(analysis).reduce(
    (sum, candidate, at) => sum + (isNamed(at) ? WORDS.cost(candidate) : words[at]),
    0,
  );
}

function wordsAt(ratio: number, analysis: Analysis): number {
  if (ratio === 1) return totalWords(analysis, 'sentence');
  // The small addition keeps 0.29 of 100 words from rounding down to 28.
  return Math.floor(ratio * totalWords(analysis) + 1e-9);
}

export function budgetFor(analysis: Analysis, wanted: BudgetRequest, measure: Measure): Budget {
  const { name, amount, overrun } = wanted;
  return new Budget(name === 'ratio' ? wordsAt(amount, analysis) : amount, overrun, measure, name);
}

/** The error for a budget that holds none of the things that have these costs. */
export function tooSmall(analysis: Analysis, costs: readonly number[], budget: Budget) {
  const cheapest = costs.reduce((least, cost) => Math.min(least, cost), Infinity);
  const needed = cheapest - (budget.capacity - budget.limit);
  const ratio = Math.ceil((needed / totalWords(analysis)) * 100) / 100;
  const unit = budget.name === 'ratio' ? 'words' : budget.name;
  const [name, enough] = budget.name === 'ratio' && ratio <= 1 ? ['ratio', ratio] : [unit, needed];
  return new SumwrightError(
    'budget-too-small',
    `No sentence fits in ${budget.limit} ${unit}: the shortest takes ${needed}. ` +
      `Set "${name}" to ${enough} or more ${asFlags(`--${name} ${enough}`)}.`,
  );
}
