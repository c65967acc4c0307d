import type { Analysis } from '../analysis/analysis.js';
import { need } from '../components/needs.js';

/** One text in the space of meanings. Each vector has length 1, so a dot product is a cosine. */
export interface Embedding {
  /** For an id in the text's `words`; undefined when nothing is known of the word. */
  word(word: number): Float32Array | undefined;
  sentence(sentence: number): Float32Array;
}

export interface Vectors {
  readonly dimensions: number;
  /** For the cluster, the query or a seen text. */
  of(analysis: Analysis): Embedding;
}

/** Undefined in other languages than English. */
export const needVectors = () => need.when('english', need.annotator<Vectors>('vectors'));
