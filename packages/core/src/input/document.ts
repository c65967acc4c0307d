import * as z from 'zod';

/** `[start, end)`: UTF-16 offsets into a text, or indices of tokens where that is said. */
export type Span = readonly [start: number, end: number];

const offset = z.int().nonnegative();

/** Only the kinds in `PROSE_BLOCKS` give summary sentences. */
export const BLOCK_KINDS = ['paragraph', 'turn', 'heading', 'code', 'table', 'caption'] as const;
export const PROSE_BLOCKS: ReadonlySet<string> = new Set(['paragraph', 'turn']);

const blockSchema = z.object({
  kind: z.enum(BLOCK_KINDS),
  start: offset,
  end: offset,
  speaker: z.string().optional(),
  /** Of a heading: 1 is the outermost. */
  level: z.int().min(1).max(9).optional(),
  /** It is marked as another's words, so it is left out of a message that has a speaker. */
  quoted: z.boolean().optional(),
});

const locationSchema = z.object({
  line: z.int().optional(),
  page: z.int().optional(),
  /** Seconds from the start of a recording. */
  time: z.number().optional(),
});

/** Exports write a missing value as null, and an id as a number. */
export const optionalText = z
  .string()
  .nullish()
  .transform((value) => value ?? undefined)
  .optional();
export const idSchema = z
  .union([z.string(), z.number()])
  .refine(
    (id) => typeof id === 'string' || Math.abs(id) <= Number.MAX_SAFE_INTEGER,
    'a number this large has lost digits; give the id as a string',
  )
  .transform(String);

export const optionalId = idSchema
  .nullish()
  .transform((value) => value ?? undefined)
  .optional();

/** `instanceof` fails for a `Date` of another realm, such as a frame or a test runner's sandbox. */
const isDate = (value: unknown): value is Date =>
  Object.prototype.toString.call(value) === '[object Date]';

/** An invalid `Date` stays as it is, and so is refused. */
const dateAsText = (date: unknown) => (isDate(date) ? (date.toJSON() ?? date) : date);

export const documentSchema = z.object({
  id: optionalId,
  text: z.string(),
  title: optionalText,
  // Other programs' records have fields of these names, of any type.
  author: optionalText.catch(undefined),
  speaker: optionalText.catch(undefined),
  score: z.number().optional().catch(undefined),
  metadata: z.unknown().optional(),
  date: z.preprocess(dateAsText, optionalText).optional(),
  sentences: z.array(z.tuple([offset, offset])).optional(),
  blocks: z.array(blockSchema).optional(),
  locations: z.array(locationSchema.extend({ offset })).optional(),
});

export const documentsSchema = z.array(
  z.union([z.string(), documentSchema], 'expected a string, or an object with "text"'),
);

export type Block = z.output<typeof blockSchema>;
export type Location = z.output<typeof locationSchema>;

export interface Document {
  readonly id: string;
  readonly text: string;
  readonly title?: string;
  readonly date?: string;
  /** The speaker of a text that reads as a message or a review; never that of an article. */
  readonly author?: string;
  /** Who says all of it, whatever it reads as. */
  readonly speaker?: string;
  /** A retriever's score; higher is better. */
  readonly score?: number;
  /** The caller's own. It is never read, and `compress` hands it back. */
  readonly metadata?: unknown;
  /** Fixes the segmentation. */
  readonly sentences?: readonly Span[];
  /** In text order. When they are given, text outside a prose block is not summarized. */
  readonly blocks?: readonly Block[];
  /** In text order; each holds from its offset up to the next. */
  readonly locations?: readonly (Location & { readonly offset: number })[];
}

export type DocumentInput =
  | string
  | (Omit<Document, 'id' | 'date'> & { readonly id?: string; readonly date?: string | Date });

export function locationAt(document: Document, position: number): Location | undefined {
  const marks = document.locations ?? [];
  let low = 0;
  let high = marks.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (marks[middle].offset <= position) low = middle + 1;
    else high = middle;
  }
  if (low === 0) return undefined;
  const { offset, ...location } = marks[low - 1];
  return location;
}
