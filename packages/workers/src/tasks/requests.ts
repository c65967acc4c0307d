import type { Cluster, DocumentInput } from '@sumwright/core';
import type { EvaluationOptions } from '@sumwright/experiments';
import type { NamedBytes } from '@sumwright/formats';
import type { KeywordOptions, SummaryOptions } from '@sumwright/summarizer';

/** The library's options without what cannot be copied to a thread. `seen` must be plain data. */
type Plain<Options> = Omit<Options, 'signal'>;

/** What to make of a cluster. */
export type Request = { readonly recipe?: string } & (
  | { readonly task: 'summary'; readonly options: Plain<SummaryOptions> }
  | { readonly task: 'keywords'; readonly options: Plain<KeywordOptions> }
);

export type Documents = readonly DocumentInput[];

export interface Upload {
  readonly files: readonly NamedBytes[];
  readonly encoding?: string;
  readonly field?: string;
}

/** The arguments of `evaluate`, with recipes by name. */
export interface Trial extends Omit<EvaluationOptions, 'summarizers' | 'runtime' | 'onProgress'> {
  readonly clusters: readonly Cluster[];
  readonly recipes?: readonly string[];
}
