import type { Lists } from '../analysis/stem-index.js';
import { need } from '../components/needs.js';

/** How much a sentence leans on its surroundings, from least to most. */
export const Standing = {
  /** It can open a summary. */
  OPENS: 0,
  /** It reads well once the subject has been introduced. */
  CONTINUES: 1,
  /** It makes sense only right behind one of its `antecedents`. It may have none. */
  DEPENDS: 2,
  /** It is no whole statement: furniture, a fragment, half a quotation. */
  UNFIT: 3,
} as const;

export interface Readability {
  /** A `Standing` for each sentence. */
  readonly standing: Uint8Array;
  /** For each sentence, the stems that it takes as introduced: "the board", a bare surname. */
  readonly presumed: Lists;
  /** 1 for each sentence that needs an earlier one of its own document to say which fire "the fire" is. */
  readonly anchored: Uint8Array;
  /**
   * For a sentence that depends or is anchored, the earlier sentences of its document of which one
   * must come before it in a summary; the best is first.
   */
  readonly antecedents: Lists;
  /** The chance that each sentence is no prose but a caption, a byline, a notice or the like. */
  readonly furniture: Float32Array;
  /** 1 for each sentence under a heading that reverses or limits it, such as "Rejected options". */
  readonly framed: Uint8Array;
  /** The earlier sentences that make one understood, and those that they need in turn; ascending. */
  requiredBy(sentence: number): readonly number[];
}

export const needReadability = () => need.annotator<Readability>('readability');

export interface Quotations {
  /** 1 for each token inside quotation marks, and for the marks. */
  readonly quoted: Uint8Array;
  /** 1 for each sentence that holds only a part of a quotation. */
  readonly broken: Uint8Array;
}

export const needQuotations = () => need.annotator<Quotations>('quotations');
