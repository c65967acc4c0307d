import type { Document, Location, Span } from './input/document.js';

/** Something that the caller should know about a result that is still right. */
export interface Notice {
  readonly code: string;
  readonly message: string;
}

export interface Explanation {
  /** What the sentence adds to those chosen before it, heaviest first. */
  readonly phrases: readonly { readonly phrase: string; readonly weight: number }[];
  /** The closest sentence of each other document that says the same. */
  readonly support: readonly { readonly document: string; readonly spans: readonly Span[] }[];
}

export interface SummarySentence {
  readonly text: string;
  readonly document: string;
  /** More than one only where the sentence was trimmed. */
  readonly spans: readonly Span[];
  readonly score: number;
  readonly location?: Location;
  readonly speaker?: string;
  readonly explanation?: Explanation;
}

export interface Summary {
  readonly id?: string;
  readonly recipe: string;
  /** One sentence a line, each behind its speaker's name where it has one. */
  readonly text: string;
  readonly words: number;
  readonly sentences: readonly SummarySentence[];
  readonly notices: readonly Notice[];
  readonly documents?: readonly Document[];
}

export interface Keyword {
  readonly word: string;
  readonly weight: number;
}

export interface Keywords {
  readonly id?: string;
  readonly recipe: string;
  readonly keywords: readonly Keyword[];
  /** Present only when there is one. */
  readonly notices?: readonly Notice[];
}
