import {
  asFlags,
  type Compression,
  countWords,
  type Limits,
  type Measure,
  SumwrightError,
  toChunks,
  z,
} from '@sumwright/core/runtime';
import {
  checkOptions,
  type CompressOptions,
  compressOptionsSchema,
  givenBudget,
} from '../api/requests.js';
import type { Engine } from '../engine/engine.js';
import { queryNotices } from '../engine/query-notices.js';
import { Source } from '../input/source.js';
import { asProse, blocksOf } from './blocks.js';
import { compressed } from './compression.js';
import { textOfPassages } from './passages.js';

const optionsSchema = compressOptionsSchema.extend({
  countTokens: z
    .custom((count) => typeof count === 'function', 'expected a function from a text to a number')
    .optional(),
});

const refuse = (message: string) => new SumwrightError('invalid-option', message);

function measureOf({ countTokens, tokens }: CompressOptions): Measure | undefined {
  if (countTokens === undefined) return undefined;
  if (tokens === undefined)
    throw refuse('"countTokens" counts for the budget "tokens", which is not set.');
  const recount = (text: string) => {
    const count = countTokens(text);
    if (typeof count === 'number' && count >= 0) return count;
    throw refuse('"countTokens" must give the number of tokens itself, not a list or a promise.');
  };
  return { cost: ({ line }) => recount(line), recount };
}

/** `fallback` is the query of the row that the chunks are from. */
export async function compression(
  engine: Engine,
  limits: Limits,
  input: unknown,
  options: CompressOptions,
  fallback?: string,
): Promise<Compression> {
  checkOptions(optionsSchema, options);
  if ('seen' in options && options.seen !== undefined)
    throw refuse('"seen" is an option of summaries, not of compress.');
  const { name: recipe } = engine.setup.recipe;
  const query = options.query?.trim() || fallback?.trim();
  if (!query) throw refuse(`To compress, give the question in "query" ${asFlags('--query TEXT')}.`);
  if (!engine.pipeline(['query', 'compress']).uses('query')) {
    const message = `Recipe "${recipe}" cannot use a query, so it cannot compress. The recipes "default" and "bm25" can.`;
    throw new SumwrightError('unsupported-request', message);
  }
  const given = givenBudget(options);
  const job = { query, measure: measureOf(options), seen: [] };
  const chunks = toChunks(input, limits);
  if (!chunks.some(({ text }) => /\S/.test(text)))
    return { recipe, text: '', words: 0, passages: [], notices: [] };

  // A share is of all that the chunks hold, their marks and headings too.
  const wordsAt = (ratio: number) =>
    Math.floor(ratio * chunks.reduce((sum, { text }) => sum + countWords(text), 0) + 1e-9);
  const budget =
    given?.name === 'ratio'
      ? { ...given, name: 'words' as const, amount: wordsAt(given.amount) }
      : given;
  const blocks = await Promise.all(chunks.map(blocksOf));
  const source = new Source(chunks.map((chunk, at) => asProse(chunk, blocks[at])));
  const { language, signal } = options;
  const started = await engine.start({
    ...job,
    budget,
    source,
    language,
    signal,
    conditions: ['compress'],
  });
  const { passages, notices } = compressed(started, chunks, blocks);
  const text = textOfPassages(passages);
  const asked = started.run.analysis.sentences.count > 0 ? queryNotices(started) : [];
  return {
    recipe,
    text,
    words: countWords(text),
    passages,
    notices: [...started.notices, ...asked, ...notices],
  };
}
