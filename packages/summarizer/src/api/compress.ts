import type { Compression } from '@sumwright/core';
import { split, summarizerFor, type SummarizerOptions } from './create-summarizer.js';
import type { CompressOptions } from './requests.js';
import type { Chunks } from './summarizer.js';

/** Keeps, of retrieved chunks, the parts that a language model needs to answer the query. */
export async function compress(
  chunks: Chunks,
  options: CompressOptions & SummarizerOptions,
): Promise<Compression> {
  const { setup, request } = split(options);
  return (await summarizerFor(setup)).compress(chunks, request);
}
