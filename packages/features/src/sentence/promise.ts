/** The first, cheap model of `default`: how much of a summary each sentence promises to hold. */
import {
  type Analysis,
  defineAnnotator,
  need,
  unitsOf,
  type Weights,
  weightsAs,
} from '@sumwright/core';
import { tabulate } from '../ngram/columns.js';
import { type Census, needCensus } from '../ngram/evidence/census.js';
import { LENGTH_PRIOR } from '../ngram/evidence/centrality.js';
import { needRelevance, queryKindOf, type Relevance } from '../ngram/evidence/relevance.js';
import { scaled } from '../ngram/evidence/stem-space.js';
import { filled, needSentenceEvidence, type SentenceColumns } from './evidence.js';

/** For each sentence, from 0 to 1. */
export const needPromise = () => need.annotator<Float32Array>('sentence-promise');

const needTarget = () => need.when('training', need.target('reference-share'));

const stageOf = (stage: string, trees: number, learningRate: number) => ({
  stage,
  learner: {
    use: 'trees',
    trees,
    learningRate,
    leaves: 24,
    minLeaf: 60,
    l2: 10,
    bins: 32,
    columnShare: 0.5,
  },
  shipped: { use: 'shipped-model', recipe: 'default' },
});

export const promise = defineAnnotator({
  name: 'promise',
  description: "How much of a person's summary each sentence is likely to hold, for its length.",
  trainable: () => ({ ...stageOf('promise', 80, 0.12), withoutQuery: true }),
  needs: { evidence: needSentenceEvidence(), target: needTarget() },
  examples: ({ analysis, needs }) => examplesOf(analysis, needs.evidence, needs.target),
  annotate: ({ fitted, needs }) => scaled(new Float32Array(fitted.predict(needs.evidence))),
});

export const queryPromise = defineAnnotator({
  name: 'query-promise',
  description: 'The promise of each sentence in the light of the query.',
  trainable: () => stageOf('query-promise', 30, 0.18),
  needs: {
    promise: need.annotator<Float32Array>('promise'),
    evidence: needSentenceEvidence(),
    census: needCensus(),
    relevance: needRelevance(),
    target: needTarget(),
  },
  examples: ({ analysis, needs }) => examplesOf(analysis, queryColumns(needs), needs.target),
  annotate: ({ fitted, needs }) =>
    needs.relevance?.direct.some(Boolean)
      ? scaled(new Float32Array(fitted.predict(queryColumns(needs))))
      : needs.promise,
});

/** Other languages are read by another normalizer, and one stage serves all their requests. */
export const anyLanguagePromise = defineAnnotator({
  name: 'any-language-promise',
  description: 'The promise of each sentence in other languages than English.',
  trainable: () => stageOf('any-language-promise', 50, 0.15),
  needs: {
    evidence: needSentenceEvidence(),
    relevance: needRelevance(),
    target: needTarget(),
  },
  examples: ({ analysis, needs }) => examplesOf(analysis, neutralColumns(needs), needs.target),
  annotate: ({ fitted, needs }) => scaled(new Float32Array(fitted.predict(neutralColumns(needs)))),
});

export const englishPromise = defineAnnotator({
  name: 'english-promise',
  description: 'The promise of each English sentence, in the light of the query if there is one.',
  needs: {
    plain: need.annotator<Float32Array>('promise'),
    asked: need.when('query', need.annotator<Float32Array>('query-promise')),
  },
  annotate: ({ needs }) => needs.asked ?? needs.plain,
});

export const sentencePromise = defineAnnotator({
  name: 'sentence-promise',
  description: "The promise of each sentence, by the model for the text's language.",
  needs: {
    english: need.when('english', need.annotator<Float32Array>('english-promise')),
    foreign: need.when('foreign', need.annotator<Float32Array>('any-language-promise')),
  },
  annotate: ({ needs }) => needs.english ?? needs.foreign,
});

/** The columns that rest on no English word. */
// prettier-ignore
const NEUTRAL = [
  'position', 'remaining', 'through', 'time', 'documents', 'words', 'spoken', 'central', 'lead-like',
  'echoed', 'topical', 'shared', 'introducing', 'length', 'opens-paragraph', 'titled', 'rising', 'overlap',
];

function neutralColumns({ evidence, relevance }: Pick<QueryEvidence, 'evidence' | 'relevance'>) {
  const own = Object.entries(evidence).filter(([name]) => NEUTRAL.includes(name));
  const asked = relevance && { direct: relevance.direct, near: relevance.near };
  return { ...Object.fromEntries(own), ...asked };
}

interface QueryEvidence {
  readonly promise: Float32Array;
  readonly evidence: SentenceColumns;
  readonly census: Census;
  readonly relevance?: Relevance;
}

function queryColumns({ promise, evidence, census, relevance }: QueryEvidence): SentenceColumns {
  if (!relevance) return { promise };
  const { direct, near, far, related, byNamedSpeaker: speaker } = relevance;
  const { length, documents, spoken } = evidence;
  const kind = filled(promise.length, queryKindOf(relevance, census));
  return { promise, direct, near, far, related, speaker, length, documents, spoken, ...kind };
}

/** A sentence's target is the references' share of its pairs for its length; the best has 1. */
function examplesOf(analysis: Analysis, table: SentenceColumns, target: Weights | undefined) {
  if (!target) return undefined;
  const shares = weightsAs(analysis, target, 'ngram');
  const { offsets, ids } = unitsOf(analysis, 'ngram');
  const { count, words } = analysis.sentences;
  const targets = tabulate(count, (sentence) => {
    const own = [...new Set(ids.subarray(offsets[sentence], offsets[sentence + 1]))];
    const pairs = own.filter((id) => id >= analysis.stems.text.length);
    return pairs.reduce((sum, id) => sum + shares[id], 0) / (words[sentence] + LENGTH_PRIOR);
  });
  return { table, targets: scaled(targets) };
}
