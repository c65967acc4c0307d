import type { KeywordOptions, SummaryOptions } from '@sumwright/summarizer';

/** A call of our library. */
export interface Call {
  readonly recipe: string;
  readonly summary?: SummaryOptions;
  /** Asks for keywords in place of a summary. */
  readonly keywords?: KeywordOptions;
  /** Compresses in place of summarizing, with the summary's budget. */
  readonly compress?: boolean;
  /** Asks a question that is taken from the text. */
  readonly query?: boolean;
  /** The first half of the documents has been seen. */
  readonly seen?: boolean;
  /** The documents were analyzed and summarized once before the clock starts. */
  readonly second?: boolean;
}

export type Peer =
  | { readonly peer: 'ts-textrank' | 'node-summarizer' | 'wink-nlp' }
  | { readonly peer: 'sumy'; readonly method: 'LexRank' | 'TextRank'; readonly python: string };

/** What is timed, as plain data that can be sent to another process. */
export type Subject = Call | Peer;

export interface OpenSubject {
  /** Does what is not to be timed. The work that it gives resolves to a summary. */
  prepare(texts: readonly string[]): Promise<Work> | Work;
  close?(): void;
}

type Work = () => Promise<string> | string;
