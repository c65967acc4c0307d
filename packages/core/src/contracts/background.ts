import { need } from '../components/needs.js';

export interface TermCounts {
  /** The term's place in the arrays, or -1 when it is too rare to be listed. */
  find(term: string): number;
  readonly counts: Int32Array;
  /** In how many documents each term occurs. */
  readonly documentCounts: Int32Array;
}

/** How common words are in news at large. */
export interface Background {
  readonly documents: number;
  /** Punctuation aside. */
  readonly tokens: number;
  readonly word: TermCounts;
  readonly stem: TermCounts;
}

export const needBackground = () => need.resource<Background>('background');
