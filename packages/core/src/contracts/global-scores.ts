import { need } from '../components/needs.js';

/** Unigram models of news abstracts and of their articles, over one list of terms. */
export interface TermModels {
  /** The term's place in the arrays. All terms too rare to be listed share place 0. */
  find(term: string): number;
  /** The probability of each term among the tokens of abstracts; never 0. */
  readonly abstract: Float32Array;
  /** The same among the tokens of articles. */
  readonly article: Float32Array;
  /** The chance that an abstract uses the term when its article does; never 0 or 1. */
  readonly survival: Float32Array;
}

/** Which terms the writers of abstracts keep, whatever the story. */
export interface GlobalScores {
  readonly word: TermModels;
  readonly stem: TermModels;
}

export const needGlobalScores = () => need.resource<GlobalScores>('global-scores');

/** Hong and Nenkova 2014, section 6.1, from a term's probabilities in abstracts and in articles. */
export const GLOBAL_SCORES = {
  abstract: (abstract) => abstract,
  article: (_, article) => article,
  difference: (abstract, article) => abstract - article,
  ratio: (abstract, article) => abstract / article,
  'kl-abstract': (abstract, article) => abstract * Math.log(abstract / article),
  'kl-article': (abstract, article) => article * Math.log(article / abstract),
} satisfies Record<string, (abstract: number, article: number) => number>;

export type GlobalScore = keyof typeof GLOBAL_SCORES;
export const GLOBAL_SCORE_NAMES = Object.keys(GLOBAL_SCORES) as GlobalScore[];
