import { need } from '../components/needs.js';

/** How each sentence compares with the seen text. */
export interface Novelty {
  /** The largest share of its content stems that one seen sentence holds. */
  readonly overlap: Float32Array;
  /** 1 where it says only what was seen. */
  readonly told: Uint8Array;
}

export const needNovelty = () => need.annotator<Novelty>('novelty');
