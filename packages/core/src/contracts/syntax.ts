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
}

export const needParse = (options?: { labels: boolean }) => need.annotator<Parse>('parse', options);

/** For each token, an index into `ENTITY_TYPES`. */
export const needEntities = () => need.annotator<Uint8Array>('entities');
