import { need } from '../components/needs.js';

/** What one sentence is to another. */
export const Relation = {
  DIFFERENT: 0,
  /** They tell the same news. */
  SAME: 1,
  /** They speak of one matter, with another figure or state. */
  CHANGED: 2,
  /** One denies the other. */
  OPPOSITE: 3,
} as const;

export interface Link {
  /** The other sentence. */
  readonly sentence: number;
  /** The likeliest `Relation`. */
  readonly relation: number;
  /** The chance that a reader of one would learn little from the other. */
  readonly same: number;
  /** The chance that they are `CHANGED` or `OPPOSITE`. */
  readonly conflict: number;
}

export interface Relations {
  /** The cluster's sentences that come near this one in meaning. Worked out on the first call. */
  linksOf(sentence: number): readonly Link[];
}

export const needRelations = () => need.annotator<Relations>('relations');
