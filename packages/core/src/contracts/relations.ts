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
  /** The chance that they tell the same news, details aside. */
  readonly same: number;
  /** The chance that they are `CHANGED` or `OPPOSITE`. */
  readonly conflict: number;
}

/** Two sentences are compared when they are first asked about, which takes some microseconds. */
export interface Relations {
  /** The cluster's sentences that come near this one in meaning. */
  linksOf(sentence: number): readonly Link[];
  /** What any other sentence is to this one. */
  linkBetween(sentence: number, other: number): Link;
  /** The last word on its matter where that outdates it, latest first. Empty while it still holds. */
  laterOf(sentence: number): readonly number[];
  /** The sentences of other documents of its day, or also without a date, that disagree with it. */
  disputesOf(sentence: number): readonly number[];
  /** The sentences that deny it where dates do not tell which came first: in its own document too. */
  denialsOf(sentence: number): readonly number[];
  /** The sentences of other documents, of any day, that give another figure or state, or deny it. */
  conflictsOf(sentence: number): readonly number[];
}

export const needRelations = () => need.annotator<Relations>('relations');
