import {
  type Analysis,
  asFlags,
  Budget,
  type Candidate,
  candidatesOf,
  type Choice,
  documentRanks,
  type Filter,
  type Measure,
  type Node,
  type Notice,
  type Orderer,
  type Run,
  type Selector,
  SumwrightError,
  textOf,
  type Trimmer,
  type Weights,
  WORDS,
} from '@sumwright/core/runtime';
import type { Pipeline } from '../setup/pipeline.js';
import type { BudgetRequest } from '../api/requests.js';

export interface Chosen {
  /** In the order of the summary. */
  readonly choices: readonly Choice[];
  /** The same, in the order in which the selector made them. */
  readonly ranked: readonly Choice[];
  readonly notices: readonly Notice[];
}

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

/** Filters, trims, selects and orders. */
export function choose(pipeline: Pipeline, run: Run, budget: Budget): Chosen {
  const weights = () => run.valueOf<Weights>(pipeline.weighter);
  const strict = pipeline.filters.filter(({ component }) => component.strict);
  const allowed = filter(run, strict, candidatesOf(run.analysis));
  if (allowed.length === 0) return nothing(run);

  const whole = pipeline.parts.whole && wholeWithin(budget, allowed, run.analysis);
  if (whole) {
    const choices = whole.map((candidate) => ({ candidate, score: 1 }));
    return { choices, ranked: choices, notices: [] };
  }

  const { selected, notices } = selectRelaxing(pipeline, run, allowed, budget, (candidates) =>
    run.valueOf<Selector>(pipeline.selector)({ candidates, budget, weights }),
  );
  const order = (choices: readonly Choice[]) =>
    pipeline.orderer ? run.valueOf<Orderer>(pipeline.orderer)({ choices, weights }) : choices;
  let ranked = withinBudget(selected, budget);
  let choices = order(ranked);
  while (isTooLong(choices, budget)) choices = order((ranked = ranked.slice(0, -1)));
  return choices.length === 0 ? nothing(run) : { choices, ranked, notices };
}

const filter = (run: Run, filters: readonly Node[], candidates: readonly Candidate[]) =>
  filters.reduce((kept, node) => kept.filter(run.valueOf<Filter>(node)), candidates);

function nothing({ request }: Run): Chosen {
  const notice =
    request.seen.length > 0
      ? { code: 'nothing-new', message: 'The documents hold nothing that has not been seen.' }
      : { code: 'nothing-chosen', message: 'The recipe chose no sentence.' };
  return { choices: [], ranked: [], notices: [notice] };
}

/** All the candidates, in order of time, if they fit. */
function wholeWithin(budget: Budget, candidates: readonly Candidate[], { documents }: Analysis) {
  const { recount } = budget.measure;
  // Where costs are estimates, a text that seems a little too long may still fit.
  const most = recount ? budget.capacity * 1.1 + 10 : budget.capacity;
  let spent = 0;
  if (!candidates.every((candidate) => (spent += budget.cost(candidate)) <= most)) return undefined;
  const ranks = documentRanks(documents);
  const whole = candidates.toSorted((a, b) => ranks[a.document] - ranks[b.document]);
  const fits = !recount || recount(whole.map(({ line }) => line).join('\n')) <= budget.limit;
  return fits ? whole : undefined;
}

/** Drops filters, last first, until some candidate fits the budget and the selector takes one. */
function selectRelaxing(
  pipeline: Pipeline,
  run: Run,
  allowed: readonly Candidate[],
  budget: Budget,
  select: (candidates: readonly Candidate[]) => readonly Choice[],
) {
  const soft = pipeline.filters.filter(({ component }) => !component.strict);
  let candidates = allowed;
  for (let kept = soft.length; kept >= 0; kept--) {
    candidates = pipeline.trimmers.reduce(
      (current, node) => current.flatMap(run.valueOf<Trimmer>(node)),
      filter(run, soft.slice(0, kept), allowed),
    );
    if (!candidates.some((candidate) => budget.allows(0, budget.cost(candidate)))) continue;
    const selected = select(candidates);
    if (selected.length === 0 && kept > 0) continue;
    const names = soft.slice(kept).map(({ component }) => component.name);
    const message = `No sentence that fits passed the filters, so these were relaxed: ${names.join(', ')}.`;
    return { selected, notices: names.length > 0 ? [{ code: 'filters-relaxed', message }] : [] };
  }
  throw tooSmall(run.analysis, candidates, budget);
}

function tooSmall(analysis: Analysis, candidates: readonly Candidate[], budget: Budget) {
  const cheapest = candidates.reduce((least, c) => Math.min(least, budget.cost(c)), Infinity);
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

/** The ceiling holds whatever a plugin's selector returns. */
function withinBudget(choices: readonly Choice[], budget: Budget): readonly Choice[] {
  const selection = budget.open();
  for (const { candidate, score } of choices) {
    if (selection.fits(candidate)) selection.add(candidate, score);
  }
  return selection.choices;
}

const isTooLong = (choices: readonly Choice[], { measure, overrun, limit }: Budget) =>
  !overrun && measure.recount !== undefined && measure.recount(textOf(choices)) > limit;
