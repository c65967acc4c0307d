/** The replies, for /openapi.json. The compiler holds each to the type that the library gives. */
import {
  documentSchema,
  type Failure,
  type Keywords,
  type Summary,
  z,
} from '@sumwright/core/runtime';
import type { RecipeInfo } from '@sumwright/workers';
import type { Job, JobPage } from '@sumwright/workers/jobs';

const id = z.string().optional();
const notice = z.object({ code: z.string(), message: z.string() });
const notices = z.array(notice);
const spans = z
  .array(z.tuple([z.int(), z.int()]))
  .describe("[start, end) in UTF-16 code units of the document's text.");
const documents = z.array(documentSchema.extend({ id: z.string() }));

export const failure = z.object({ id, error: notice }) satisfies z.ZodType<Failure>;

const sentence = z.object({
  text: z.string(),
  document: z.string(),
  spans,
  score: z.number(),
  location: z.object({ line: z.int(), page: z.int(), time: z.number() }).partial().optional(),
  speaker: z.string().optional(),
  explanation: z
    .object({
      phrases: z.array(z.object({ phrase: z.string(), weight: z.number() })),
      support: z.array(z.object({ document: z.string(), spans })),
    })
    .optional(),
});

export const summary = z.object({
  id,
  recipe: z.string(),
  text: z.string(),
  words: z.int(),
  sentences: z.array(sentence),
  notices,
  documents: documents.optional(),
}) satisfies z.ZodType<Summary>;

export const keywords = z.object({
  id,
  recipe: z.string(),
  keywords: z.array(z.object({ word: z.string(), weight: z.number() })),
  notices: notices.optional(),
}) satisfies z.ZodType<Keywords>;

export const read = z.object({ documents });

export const evaluation = z.looseObject({
  clusters: z.array(z.string()),
  headlines: z.array(z.string()),
  systems: z.array(z.looseObject({ name: z.string() })),
  comparisons: z.array(z.looseObject({})),
  notices,
});

const recipe = z.object({
  name: z.string(),
  description: z.string(),
  default: z.boolean(),
  query: z.boolean(),
  seen: z.boolean(),
  references: z.boolean(),
}) satisfies z.ZodType<RecipeInfo>;

export const recipes = z.object({ recipes: z.array(recipe) });

export const job = z.object({
  id: z.string(),
  status: z.enum(['running', 'completed', 'cancelled']),
  total: z.int(),
  done: z.int(),
  failed: z.int(),
  createdAt: z.string(),
  expiresAt: z.string().optional(),
  durable: z.boolean().describe('Whether the job outlives the server process.'),
  notices,
}) satisfies z.ZodType<Job>;

export const jobPage = job.extend({
  results: z.array(z.union([summary, keywords, failure])),
  next: z.int().describe('The offset to ask for next. Absent after the last row.').optional(),
}) satisfies z.ZodType<JobPage>;

export const health = z.object({
  status: z.literal('ok'),
  queue: z.enum(['none', 'up', 'down']),
});
