import { need } from '../components/needs.js';

/** How the cluster's sentences bear on the query. */
export interface Answers {
  /** For each sentence, the chance that it answers the query. */
  readonly chances: Float32Array;
  /** The chance that some sentence of the cluster answers it. */
  readonly found: number;
  /** The chance that the query asks for one fact, and not for an account of a topic. */
  readonly pointed: number;
}

/** Undefined without a query. */
export const needAnswers = () => need.when('query', need.annotator<Answers>('answers'));
