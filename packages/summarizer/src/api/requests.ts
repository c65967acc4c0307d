import { SumwrightError, validate, z } from '@sumwright/core/runtime';
import type { SeenInput } from '../input/seen.js';

const count = z.int().positive().optional();

/** The budgets that count something, each under the name of its measure. */
const lengths = { words: count, sentences: count, chars: count, tokens: count };

const shared = {
  query: z.string().optional(),
  /** A BCP 47 tag. Without one, the language is detected. */
  language: z.string().optional(),
};

const budgets = {
  ...lengths,
  /** A share of the input's words. */
  ratio: z.number().positive().max(1).optional(),
};

export const GROUPINGS = ['story', 'day', 'document'] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** The options of a summary that are plain data. */
export const summaryOptionsSchema = z.strictObject({
  ...budgets,
  /** Lets the last sentence cross the budget. */
  overrun: z.boolean().optional(),
  ...shared,
  /** Tells each story, day or document under its own label. */
  by: z.enum(GROUPINGS).optional(),
  trim: z.boolean().optional(),
  explain: z.boolean().optional(),
  withDocuments: z.boolean().optional(),
});

export const keywordOptionsSchema = z.strictObject({
  top: count,
  phrases: z.boolean().optional(),
  ...shared,
});

/** A row of a cluster file may bring the query. Without a budget, only what is surely not needed goes. */
export const compressOptionsSchema = z.strictObject({ ...budgets, ...shared });

interface LiveOptions {
  /** What the reader already knows. */
  readonly seen?: SeenInput;
  readonly signal?: AbortSignal;
}

const liveOptionsSchema = z.object({
  signal: z
    .custom<AbortSignal>(
      (value) => typeof (value as Partial<AbortSignal> | null)?.throwIfAborted === 'function',
      'expected an AbortSignal',
    )
    .optional(),
});

export type SummaryOptions = z.input<typeof summaryOptionsSchema> & LiveOptions;
export type KeywordOptions = z.input<typeof keywordOptionsSchema> & LiveOptions;
export type CompressOptions = z.input<typeof compressOptionsSchema> &
  Pick<LiveOptions, 'signal'> & {
    /** The tokenizer that `tokens` counts with. */
    readonly countTokens?: (text: string) => number;
  };

export const DEFAULT_WORDS = 100;
export const DEFAULT_TOP = 20;

export interface BudgetRequest {
  readonly name: keyof typeof lengths | 'ratio';
  readonly amount: number;
  readonly overrun: boolean;
}

export function checkOptions<Options extends LiveOptions>(schema: z.ZodType, options: Options) {
  validate(liveOptionsSchema, options, 'Options', 'invalid-option');
  const { seen, signal, ...plain } = options;
  validate(schema, plain, 'Options', 'invalid-option');
  signal?.throwIfAborted();
}

/** The budget that the options name, if they name one. */
export function givenBudget(options: SummaryOptions): BudgetRequest | undefined {
  const names = Object.keys(budgets) as BudgetRequest['name'][];
  const given = names.filter((name) => options[name] !== undefined);
  if (given.length > 1) {
    throw new SumwrightError('invalid-option', `Give one budget, not ${given.join(' and ')}.`);
  }
  const [name] = given;
  return name && { name, amount: options[name] as number, overrun: options.overrun ?? false };
}

export const budgetOf = (options: SummaryOptions): BudgetRequest =>
  givenBudget(options) ?? {
    name: 'words',
    amount: DEFAULT_WORDS,
    overrun: options.overrun ?? false,
  };

/** The primary subtag of a language tag: `pt` for `pt-BR`. */
export function languageOf(tag: string): string {
  try {
    const { language } = new Intl.Locale(tag.replace('_', '-'));
    // The tag `und`, for an undetermined language, has none.
    if (language && language.length <= 3) return language;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new SumwrightError(
    'invalid-option',
    `"${tag}" is not a language tag, such as en or pt-BR.`,
  );
}
