import {
  type Analysis,
  type Background,
  defineAnnotator,
  type Lexicon,
  need,
  needBackground,
  needVectors,
  type Vectors,
  z,
} from '@sumwright/core';
import { type Statement, statementReader } from '../reading/statement.js';
import type { Knowledge } from '../reading/vocabulary.js';
import { labelsIn } from './labels.js';
import { fitNetwork, type Network } from './network.js';
import { lessonOf, OUTPUTS, type Verdict, verdictOn } from './verdict.js';

/** The fitted relation, ready for one cluster. */
export interface PairModel {
  /** A sentence of the cluster. */
  statementOf(sentence: number): Statement;
  /** Gives the sentences of another text, to compare with the cluster's. */
  readerOf(text: Analysis): (sentence: number) => Statement;
  compare(one: Statement, other: Statement): Verdict;
}

interface EnglishNeeds {
  readonly background?: Background;
  readonly contrasts?: Lexicon;
  readonly vectors?: Vectors;
}

const knowledgeOf = ({ background, contrasts, vectors }: EnglishNeeds): Knowledge | undefined =>
  background &&
  contrasts &&
  vectors && { background, contrasts, embed: (text) => vectors.of(text) };

const definePairModel = (stage: string, description: string, isEnglish: boolean) =>
  defineAnnotator({
    name: `${stage}-model`,
    description,
    options: {
      units: z.int().positive().default(20).describe('Hidden units of the network.'),
      epochs: z.int().positive().default(25),
      l2: z.number().min(0).default(0.0015).describe('Penalty on squared weights.'),
    },
    needs: isEnglish
      ? {
          background: needBackground(),
          contrasts: need.resource<Lexicon>('contrasts'),
          vectors: needVectors(),
        }
      : {},
    trainable: { stage, from: 'labels', shipped: { use: 'shipped-model', recipe: 'relation' } },
    examples({ analysis, labels, needs }) {
      const read = statementReader(analysis, analysis, knowledgeOf(needs));
      const lessons = labelsIn(analysis, labels).map((label) =>
        lessonOf(read(label.sentences[0]), read(label.sentences[1]), label),
      );
      return lessons.length > 0 ? lessons : undefined;
    },
    fit({ examples, weights, options }) {
      const lessons = examples.flatMap((own, at) =>
        own.map((lesson) => ({ ...lesson, weight: weights[at] })),
      );
      return fitNetwork(lessons, OUTPUTS, options);
    },
    annotate({ analysis, fitted, needs }): PairModel {
      const knowledge = knowledgeOf(needs);
      return {
        statementOf: statementReader(analysis, analysis, knowledge),
        readerOf: (text) => statementReader(text, analysis, knowledge),
        compare: (one, other) => verdictOn(fitted.parameters as Network, one, other),
      };
    },
  });

export const pairModels = [
  definePairModel('relation', 'A small network that compares two English sentences.', true),
  definePairModel(
    'any-language-relation',
    'The same by spelling, figures and negation alone, for other languages.',
    false,
  ),
];

/** Exactly one of the two has a value. */
export const needPairModels = () => ({
  english: need.when('english', need.annotator<PairModel>('relation-model')),
  foreign: need.when('foreign', need.annotator<PairModel>('any-language-relation-model')),
});

export const pairModelIn = (needs: { english?: PairModel; foreign?: PairModel }) =>
  (needs.english ?? needs.foreign) as PairModel;
