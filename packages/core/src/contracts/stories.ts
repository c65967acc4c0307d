import { need } from '../components/needs.js';

/** Which documents belong together. */
export interface Stories {
  readonly count: number;
  /** For each document, its story. Stories are numbered in the order of their first documents. */
  readonly storyOf: Int32Array;
}

export const needStories = () => need.annotator<Stories>('stories');
