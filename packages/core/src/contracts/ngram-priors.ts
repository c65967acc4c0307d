import { need } from '../components/needs.js';

/** What is known of a stem before the cluster is read. Each is a byte, rising with the figure. */
export const STEM_PRIORS = ['common', 'kept', 'leads', 'noun', 'name', 'verb'] as const;
/** The same for two adjacent stems. */
export const PAIR_PRIORS = ['common', 'kept'] as const;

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
  readonly pairs: Readonly<Record<(typeof PAIR_PRIORS)[number], Uint8Array>>;
}

export const needNgramPriors = () => need.resource<NgramPriors>('ngram-priors');

/**
 * Where people who summarize several documents depart from what the default model expects, as
 * log-odds: they write "was" and the year more, and "today" and "said" less.
 */
export interface WritingHabits extends NgramIndex {
  /** For a stem alone, for every pair that starts with it, and for every pair that ends with it. */
  readonly stems: Readonly<Record<'alone' | 'left' | 'right', Float32Array>>;
  readonly pairs: Float32Array;
}

export const needWritingHabits = () => need.resource<WritingHabits>('writing-habits');
