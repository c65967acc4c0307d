import { need } from '@sumwright/core';

/** What is known of a stem before the cluster is read. Each is a byte, rising with the figure. */
export const STEM_PRIORS = ['common', 'kept', 'leads', 'noun', 'name', 'verb'] as const;
/** The same for two adjacent stems. */
type PairPrior = 'common' | 'kept';

export interface NgramIndex {
  /** A stem's place in the arrays. Place 0 stands for every stem that is not listed. */
  findStem(stem: string): number;
  /** The same for a pair, given the places of its stems. */
  findPair(left: number, right: number): number;
}

export interface NgramPriors extends NgramIndex {
  /**
   * `common`: in how many articles it occurs. `kept`: how often an abstract keeps it, and `leads`:
   * how often it is in the first sentence, both against terms as frequent in their article. The
   * others: the share of its uses with that part of speech.
   */
  readonly stems: Readonly<Record<(typeof STEM_PRIORS)[number], Uint8Array>>;
  readonly pairs: Readonly<Record<PairPrior, Uint8Array>>;
}

export const needNgramPriors = () => need.resource<NgramPriors>('ngram-priors');
