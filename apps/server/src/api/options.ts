/** The library's options, each with what a client, or an agent, needs to know of it. */
import type { z } from '@sumwright/core';
import {
  compressOptionsSchema,
  keywordOptionsSchema,
  summaryOptionsSchema,
} from '@sumwright/summarizer';

type Name = keyof (typeof summaryOptionsSchema.shape & typeof keywordOptionsSchema.shape);

const MEANINGS: Readonly<Record<Name, string>> = {
  words: 'At most this many words. Give only one budget.',
  sentences: 'At most this many sentences.',
  chars: 'At most this many characters.',
  tokens: 'At most this many tokens of a language model.',
  ratio: "At most this share of the input's words.",
  overrun: 'Lets the last sentence cross the budget.',
  query: 'A question to focus on.',
  language: 'A tag such as "de". Default: detected.',
  by: 'Tells each story, day or document under its own label.',
  trim: 'Shortens sentences where that makes room for more.',
  explain: 'Says what each sentence adds, and which other documents agree or disagree.',
  withDocuments: 'Adds the texts that the spans index.',
  top: 'How many keywords. Default: 20.',
  phrases: 'Gives key phrases, not only single words.',
};

const described = <Shape extends Partial<Record<Name, z.ZodType>>>(shape: Shape) =>
  Object.fromEntries(
    Object.entries(shape).map(([name, schema]) => [name, schema.describe(MEANINGS[name as Name])]),
  ) as Shape;

export const summaryOptions = described(summaryOptionsSchema.shape);
export const keywordOptions = described(keywordOptionsSchema.shape);
export const compressOptions = described(compressOptionsSchema.shape);
