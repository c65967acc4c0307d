/** What each kind promises beyond what every run checks, such as that weights are finite. */
import type { Analysis } from '../analysis/analysis.js';
import type { Weights } from '../analysis/conversion.js';
import { unitsOf } from '../analysis/units.js';
import type * as kinds from '../components/kinds.js';
import { type Document, documentSchema } from '../input/document.js';
import { DEFAULT_LIMITS } from '../input/limits.js';
import { decodePack, encodePack } from '../models/pack.js';
import type { Summary } from '../results.js';
import { Budget, type Measure } from '../selection/budget.js';
import { type Candidate, candidatesOf, type Choice } from '../selection/candidate.js';
import { REFERENCE, trainingSet } from './samples.js';

export interface Trial<Value> {
  /** What those who need the component receive. */
  readonly value: Value;
  readonly analysis: Analysis;
  /** A file for a reader. */
  readonly bytes?: Uint8Array;
  /** `promise` goes on from "must". */
  must(holds: boolean, promise: string): void;
}

/** Uses a component once, and gives the outcome, which must be the same the next time. */
type Contract = (trial: Trial<never>) => unknown;

const asItIs = ({ value }: Trial<unknown>) => value;

const frequencies = (analysis: Analysis) => (): Weights => ({
  unit: 'word',
  values: Float64Array.from(unitsOf(analysis, 'word').counts),
});

const outline = (choices: readonly Choice[]) =>
  choices.map(({ candidate, score }) => [candidate.ranges, score]);

const liesWithin = ({ ranges }: Candidate, { ranges: [[first, last]] }: Candidate) =>
  ranges.length > 0 && ranges.every(([from, to]) => first <= from && from < to && to <= last);

function leadSummary(analysis: Analysis): Summary {
  const [{ text, words, spans, document }] = candidatesOf(analysis);
  const sentence = { text, document: analysis.documents[document].id, spans, score: 1 };
  return { recipe: 'sample', text, words, sentences: [sentence], notices: [] };
}

function hasRangesInText({ text, blocks = [], sentences = [] }: Document): boolean {
  const ranges = [...blocks.map(({ start, end }) => [start, end]), ...sentences];
  return ranges.every(([start, end]) => start <= end && end <= text.length);
}

export const CONTRACTS: Record<kinds.Kind, Contract> = {
  resource: asItIs,
  annotator: asItIs,
  weighter: asItIs,
  feature: asItIs,
  target: asItIs,

  async reader({ value: read, analysis, bytes, must }: Trial<kinds.Reader>) {
    bytes ??= new TextEncoder().encode(analysis.documents.map(({ text }) => text).join('\n\n'));
    const documents = await read({ bytes: bytes.slice(), name: 'sample', limits: DEFAULT_LIMITS });
    const isDocument = (document: Document) =>
      documentSchema.safeParse(document).success && typeof document.id === 'string';
    must(Array.isArray(documents) && documents.every(isDocument), 'give a list of { id, text }');
    must(new Set(documents.map(({ id }) => id)).size === documents.length, 'give distinct ids');
    must(documents.every(hasRangesInText), 'keep blocks and sentences within the text');
    return documents;
  },

  normalizer({ value: normalize, analysis: { documents }, must }: Trial<kinds.Normalizer>) {
    const analysis = normalize({ documents, language: 'en', layers: new Set(['tags']) });
    must(analysis?.firstSentence?.length === documents.length + 1, 'end every document');
    const { sentences, tokens, firstSentence } = analysis;
    documents.forEach(({ text }, document) => {
      const last = sentences.firstToken[firstSentence[document + 1]];
      let end = 0;
      for (let token = sentences.firstToken[firstSentence[document]]; token < last; token++) {
        must(end <= tokens.start[token], 'give tokens in text order, without overlap');
        end = tokens.end[token];
        must(tokens.start[token] < end && end <= text.length, 'give tokens that are in the text');
      }
    });
    return analysis;
  },

  filter({ value: keep, analysis, must }: Trial<kinds.Filter>) {
    const answers = candidatesOf(analysis).map((candidate) => keep(candidate));
    must(
      answers.every((answer) => typeof answer === 'boolean'),
      'answer true or false',
    );
    return answers;
  },

  trimmer: ({ value: trim, analysis, must }: Trial<kinds.Trimmer>) =>
    candidatesOf(analysis).map((whole) => {
      const trimmed = trim(whole);
      must(Array.isArray(trimmed), 'give a list of candidates');
      must(
        trimmed.every((part) => liesWithin(part, whole)),
        'keep some of the same sentence',
      );
      return trimmed.map(({ ranges }) => ranges);
    }),

  selector: ({ value: select, analysis, must }: Trial<kinds.Selector>) =>
    [8, 15, 1000].map((words) => {
      // As after a filter, so that a candidate's place in the list is not its sentence's id.
      const candidates = candidatesOf(analysis).filter(({ sentence }) => sentence !== 1);
      const budget = new Budget(words);
      const choices = select({ candidates, budget, weights: frequencies(analysis) });
      const selection = budget.open();
      for (const { candidate, score } of choices) {
        must(candidates.includes(candidate), 'choose among its candidates');
        must(selection.fits(candidate), `keep to a budget of ${words} words, each sentence once`);
        selection.add(candidate, score);
      }
      return outline(choices);
    }),

  orderer({ value: order, analysis, must }: Trial<kinds.Orderer>) {
    const choices = candidatesOf(analysis).map((candidate, score) => ({ candidate, score }));
    const given = choices.toReversed();
    const ordered = order({ choices: given, weights: frequencies(analysis) });
    const sentences = (list: readonly Choice[]) => list.map(({ candidate }) => candidate.sentence);
    const sorted = sentences(ordered).sort((a, b) => a - b);
    must(sorted.join() === sentences(choices).join(), 'give every choice once');
    must(
      given.every((choice, at) => choice === choices.at(-1 - at)),
      'sort a copy of its choices',
    );
    return outline(ordered);
  },

  async learner({ value: learner, must }: Trial<kinds.Learner>) {
    const examples = trainingSet();
    const parameters = await learner.fit(examples);
    const isPlain = (value: unknown): boolean =>
      ArrayBuffer.isView(value) ||
      (typeof value === 'object' && value !== null
        ? !('size' in value && 'has' in value) && Object.values(value).every(isPlain)
        : typeof value !== 'function');
    must(parameters !== undefined && isPlain(parameters), 'fit to JSON and typed arrays only');
    const predict = (fitted: unknown) =>
      learner.predict({ ...examples, parameters: fitted }).join();
    const stored = decodePack(encodePack(parameters), 'The model');
    must(predict(stored) === predict(parameters), 'predict the same from a stored model');
    return predict(parameters);
  },

  measure({ value: measure, analysis, must }: Trial<Measure>) {
    must(typeof measure?.cost === 'function', 'load an object with a function "cost"');
    const costs = candidatesOf(analysis).map((candidate) => measure.cost(candidate));
    must(
      costs.every((cost) => Number.isFinite(cost) && cost >= 0),
      'give costs of 0 or more',
    );
    return costs;
  },

  renderer({ value: render, analysis, must }: Trial<kinds.Renderer>) {
    const summary = leadSummary(analysis);
    const empty = { ...summary, text: '', words: 0, sentences: [] };
    const keywords = { recipe: 'sample', keywords: [{ word: 'river', weight: 1 }] };
    const { documents } = analysis;
    const texts = [summary, empty, keywords].map((result) => render({ result, documents }));
    must(
      texts.every((text) => typeof text === 'string'),
      'give text for summaries and keywords',
    );
    return texts;
  },

  metric: ({ value: score, analysis, must }: Trial<kinds.Metric>) =>
    [leadSummary(analysis).text, ''].map((summary) => {
      const scores = score({ summary, references: [REFERENCE] });
      const values = Object.values(scores ?? {});
      const areNumbers = values.length > 0 && values.every(Number.isFinite);
      must(areNumbers, `give named, finite scores for the summary "${summary}"`);
      return scores;
    }),
};
