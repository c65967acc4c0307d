import type { Document, Location, Span } from './input/document.js';

/** Something that the caller should know about a result that is still right. */
export interface Notice {
  readonly code: string;
  readonly message: string;
}

/** A sentence of some document. */
export interface Citation {
  readonly document: string;
  readonly spans: readonly Span[];
}

export interface Explanation {
  /** What the sentence adds to those chosen before it, heaviest first. */
  readonly phrases: readonly { readonly phrase: string; readonly weight: number }[];
  /** The closest sentence of each other document that says the same. */
  readonly support: readonly Citation[];
  /** The sentences that give another figure or state for the same matter, or deny it. */
  readonly conflicts?: readonly Citation[];
  /** How many of all the documents make its point, its own included. */
  readonly sources?: { readonly count: number; readonly of: number };
}

export interface SummarySentence {
  readonly text: string;
  readonly document: string;
  /** More than one only where the sentence was trimmed. */
  readonly spans: readonly Span[];
  readonly score: number;
  readonly location?: Location;
  readonly speaker?: string;
  /** The headings above it, outermost first. */
  readonly section?: readonly string[];
  /** A heading that reverses or limits it, and so stands before it in the summary's text. */
  readonly heading?: string;
  /** It answers the query. */
  readonly answer?: true;
  readonly explanation?: Explanation;
}

/** The part of a summary that tells of one story, day or document. */
export interface Group {
  readonly label: string;
  readonly documents: readonly string[];
  /** Indices into the summary's `sentences`. */
  readonly sentences: readonly number[];
}

export interface Summary {
  readonly id?: string;
  readonly recipe: string;
  /** One sentence a line, each behind its heading and speaker where it has them. A group has its label above it. */
  readonly text: string;
  readonly words: number;
  readonly sentences: readonly SummarySentence[];
  readonly groups?: readonly Group[];
  readonly notices: readonly Notice[];
  readonly documents?: readonly Document[];
}

/** What is kept of one chunk. */
export interface Passage {
  readonly document: string;
  readonly text: string;
  readonly spans: readonly Span[];
  /** The chance that its best sentence answers the query. */
  readonly score: number;
  readonly metadata?: unknown;
}

export interface Compression {
  readonly id?: string;
  readonly recipe: string;
  /** The passages, with a blank line between them. */
  readonly text: string;
  readonly words: number;
  /** Best first. */
  readonly passages: readonly Passage[];
  readonly notices: readonly Notice[];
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
