import type { Cluster, Compression, DocumentInput, Keywords, Summary } from '@sumwright/core';
import type { EvaluationOptions } from '@sumwright/experiments';
import type { NamedBytes, ReadOptions } from '@sumwright/formats';
import type { CompressOptions, KeywordOptions, SummaryOptions } from '@sumwright/summarizer';

/** The library's options without what cannot be copied to a thread. `seen` must be plain data. */
type Plain<Options> = Omit<Options, 'signal' | 'countTokens'>;

/** What to make of a cluster. */
export type Request = { readonly recipe?: string } & (
  | { readonly task: 'summary'; readonly options: Plain<SummaryOptions> }
  | { readonly task: 'keywords'; readonly options: Plain<KeywordOptions> }
  | { readonly task: 'compress'; readonly options: Plain<CompressOptions> }
);

export type Result = Summary | Keywords | Compression;

export type Documents = readonly DocumentInput[];

export interface Upload extends Omit<ReadOptions, 'limits' | 'onNotice'> {
  readonly files: readonly NamedBytes[];
}

/** The arguments of `evaluate`, with recipes by name. */
export interface Trial extends Omit<EvaluationOptions, 'summarizers' | 'runtime' | 'onProgress'> {
  readonly clusters: readonly Cluster[];
  readonly recipes?: readonly string[];
}
