import { need } from '../components/needs.js';

/** Dependency trees over the cluster's tokens. */
export interface Parse {
  /** The index of each token's head, or -1 for the root of a sentence. */
  readonly head: Int32Array;
  /** Indexes `labels`. Both are empty unless labels were asked for. */
  readonly label: Uint8Array;
  /** Universal Dependencies relations. */
  readonly labels: readonly string[];
  /** Indexes `tags`. Both come with the labels. */
  readonly tag: Uint8Array;
  /** Universal tags, but Penn tags for verbs (`VBP` is any present form) and some function words. */
  readonly tags: readonly string[];
  /**
   * The same, but right only for this sentence and those asked for before. To read the arrays above
   * is to parse every sentence. A parser need not offer it.
   */
  ofSentence?(sentence: number): Parse;
}

export const needParse = (options?: { labels: boolean }) => need.annotator<Parse>('parse', options);

/** For each token, an index into `ENTITY_TYPES`. */
export const needEntities = () => need.annotator<Uint8Array>('entities');
