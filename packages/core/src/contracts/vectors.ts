import type { Analysis } from '../analysis/analysis.js';
import { need } from '../components/needs.js';

/**
 * One text in the space of meanings. Each vector has length 1, so a dot product is a cosine.
 * Vectors are shared between callers: never write to one.
 */
export interface Embedding {
  /** For an id in the text's `words`; undefined when nothing is known of the word. */
  word(word: number): Float32Array | undefined;
  /** All zeros for a sentence of punctuation alone. */
  sentence(sentence: number): Float32Array;
}

export interface Vectors {
  readonly dimensions: number;
  /** For the cluster, the query or a seen text. */
  of(analysis: Analysis): Embedding;
}

/** The value of the resource `word-vectors`. */
export interface WordVectors {
  readonly dimensions: number;
  /** The row of a word in small letters, or of a stem; -1 when it has none. */
  find(word: string): number;
  /** Of length 1. */
  vector(row: number): Float32Array;
  /** How much the word counts in a sentence: near 0 for "the", near 1 for a rare word. */
  weight(row: number): number;
}

/** Undefined in other languages than English. */
export const needVectors = () => need.when('english', need.annotator<Vectors>('vectors'));
