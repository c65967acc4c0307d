import { need } from '../components/needs.js';

/** How each sentence compares with the seen text. All is 0 when there is none. */
export interface Novelty {
  /** The largest share of its content stems that one seen sentence holds. */
  readonly overlap: Float32Array;
  /** 1 where it says only what was seen. */
  readonly told: Uint8Array;
  /** The chance that it says only what was seen. */
  readonly known: Float32Array;
  /** The chance that a seen sentence tells the same news, details aside. */
  readonly same: Float32Array;
  /** The chance that it changes a figure or state of a seen sentence, or denies one. */
  readonly changed: Float32Array;
}

export const needNovelty = () => need.annotator<Novelty>('novelty');
